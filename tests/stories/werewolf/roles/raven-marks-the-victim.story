# A mark on a player who dies that night counts for nothing.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
option vote point
night 1: 3 raven 4
night 1: 1 werewolf 4
day 1: 3 point 1
expect dead 1,4
expect not told 0 announced

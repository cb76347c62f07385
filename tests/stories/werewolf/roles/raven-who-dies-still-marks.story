# A Raven who is bitten that night has still marked.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
option vote point
night 1: 3 raven 1
night 1: 1 werewolf 3
day 1: 4 point 1
day 1: 1,2 point 4
expect dead 1,3

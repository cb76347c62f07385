# If nobody points, the Raven's two votes are the most.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
option vote point
night 1: 3 raven 1
day 1: 3 point nobody
expect dead 1

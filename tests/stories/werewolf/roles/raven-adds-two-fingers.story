# One vote and the Raven's two beat two votes.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
option vote point
night 1: 3 raven 1
day 1: 3 point 1
day 1: 1,2 point 4
expect dead 1

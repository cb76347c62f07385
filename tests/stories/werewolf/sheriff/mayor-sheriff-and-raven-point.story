# Three votes and the Raven's two beat four.
game werewolf
deal werewolf werewolf mayor raven villager villager villager villager
option sheriff true
option vote point
night 1: 4 raven 1
day 1: 3,4,5 elect 3
day 1: 3 mayor
day 1: 3 point 1
day 1: 1,2,5,6 point 4
expect dead 1

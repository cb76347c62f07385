# A tied election has one run-off.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
option vote point
day 1: 1,2,3,4 elect 3
day 1: 5,6,7,8 elect 4
day 1: 1,2,3 elect 4
day 1: 4 point 1
day 1: 3 point 2
expect dead 1

# A Sheriff who picks nobody spares the tied.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
option vote point
day 1: 3,4,5 elect 8
day 1: 3,4 point 1
day 1: 1,2 point 4
day 1: 3,4 point 1
day 1: 1,2 point 4
stop night 2
expect dead none

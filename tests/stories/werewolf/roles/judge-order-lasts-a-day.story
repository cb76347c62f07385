# The day after has one hanging.
game werewolf
deal werewolf werewolf judge villager villager villager villager villager villager villager
option vote point
night 1: 3 judge
day 2: 1,2,3,4,5,6,7,8,9,10 point nobody
day 2: 3 point 4
expect refused day 2 has ended

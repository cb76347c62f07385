# On the first day the Angel is still on their own.
game werewolf
deal werewolf villager angel villager villager villager villager villager
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
expect winners 2,4,5,6,7,8

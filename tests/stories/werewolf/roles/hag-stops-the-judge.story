# The order is not spent, and can be given the next night.
game werewolf
deal werewolf hag judge villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 judge
day 1: 1 nominate 8
day 1: 2 second
day 1: 1,2,3,4,5,6,7,8 vote yes
night 2: 3 judge
day 2: 1 nominate 7
day 2: 2 second
day 2: 1,2,3,4,5,6,7 vote yes
day 2: 1 nominate 2
day 2: 3 second
day 2: 1,2,3,4,5,6 vote yes
expect dead 2,7,8

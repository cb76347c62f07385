# The Prince ends the first round, and can hang in the second.
game werewolf
deal werewolf werewolf judge prince villager villager villager villager
night 1: 3 judge
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,3,4,5,6,7,8 vote yes
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,3,4,5,6,7,8 vote yes
expect dead 4

# The day has two hangings.
game werewolf
deal werewolf werewolf judge villager villager villager villager villager
night 1: 3 judge
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,3,5,6,7,8 vote yes
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,5,6,7,8 vote yes
stop night 2
expect dead 1,4
expect told 0 another-round

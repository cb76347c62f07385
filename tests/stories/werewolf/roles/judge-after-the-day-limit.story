# A first round that runs out of time is followed by a second, with its own time.
game werewolf
deal werewolf werewolf judge villager villager villager villager villager
option day_limit 60
night 1: 3 judge
day 1: 3 timeout
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
expect dead 1

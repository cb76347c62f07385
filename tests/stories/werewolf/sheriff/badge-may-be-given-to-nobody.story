# Then no vote counts twice.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager villager
option sheriff true
option first_kill always
option day_limit 60
day 1: 3,4,5 elect 3
night 2: 1 werewolf 3
day 2: 4 nominate 1
day 2: 5 second
day 2: 4,5,6,7 vote yes
day 2: 1,2,8,9 vote no
expect dead 3

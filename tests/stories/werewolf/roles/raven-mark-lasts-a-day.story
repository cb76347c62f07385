# The next day the mark is gone.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
option day_limit 60
night 1: 3 raven 1
day 2: 3 nominate 1
day 2: 4 second
day 2: 3,4,5,6 vote yes
day 2: 1,2,7,8 vote no
expect dead none

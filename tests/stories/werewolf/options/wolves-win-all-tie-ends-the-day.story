# A tied vote ends the day.
game werewolf
deal werewolf werewolf villager villager villager
option first_kill always
option wolves_win all
night 1: 1 werewolf 3
day 1: 4 nominate 1
day 1: 5 second
day 1: 4,5 vote yes
day 1: 1,2 vote no
night 2: 1 werewolf 4
expect dead 3,4
expect not over

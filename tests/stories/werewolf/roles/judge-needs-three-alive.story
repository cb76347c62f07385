# A first round that leaves two alive has no second.
game werewolf
deal werewolf judge villager villager villager
option first_kill always
option wolves_win all
option day_limit 60
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 2 judge
day 2: 5 leave
stop night 3
expect not told 0 another-round

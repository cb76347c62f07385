# The wolves win once only their side is alive.
game werewolf
deal werewolf minion villager villager villager
option first_kill always
option wolves_win all
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
expect winners 1,2
expect alive 1,2

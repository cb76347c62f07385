# With fewer than three alive, nobody can be accused.
game werewolf
deal werewolf villager villager villager villager
option first_kill always
option wolves_win all
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
day 2: 2 nominate 1
expect refused fewer than three alive

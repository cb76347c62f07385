# They are of different sides, so they win as lovers.
game werewolf
deal werewolf white-wolf cupid villager villager
option first_kill always
night 1: 3 cupid 1 2
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
expect winners 1,2

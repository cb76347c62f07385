# Two lovers left alone win, though one has charmed the other.
game werewolf
deal werewolf piper cupid villager villager
option first_kill always
night 1: 3 cupid 1 2
night 1: 2 piper 1
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
expect winners 1,2

# The village wins while a Piper lives, and without them.
game werewolf
deal werewolf piper villager villager villager
option first_kill always
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5 vote yes
expect winners 3,4,5

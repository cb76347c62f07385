# The last wolf hangs, but the Piper is asked first.
game werewolf
deal werewolf piper villager villager villager
option first_kill always
option day_limit 60
night 1: 2 piper 3 4
night 2: 2 piper 5
day 2: 2 nominate 1
day 2: 3 second
day 2: 2,3,4,5 vote yes
expect winners 2

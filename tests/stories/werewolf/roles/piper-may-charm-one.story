# One player is enough, and the last one's death does the rest.
game werewolf
deal werewolf piper villager villager villager
option first_kill always
option day_limit 60
night 1: 2 piper 1 3
night 2: 2 piper 4
day 2: 1 nominate 5
day 2: 2 second
day 2: 1,2,3,4 vote yes
expect winners 2

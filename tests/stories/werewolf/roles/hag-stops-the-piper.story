# A hexed Piper charms nobody.
game werewolf
deal werewolf piper hag villager villager
option first_kill always
option day_limit 60
night 1: 2 piper 1 3
night 2: 3 hag 2
night 2: 2 piper 4 5
expect not over

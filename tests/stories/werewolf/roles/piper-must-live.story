# A Piper who dies that night does not win.
game werewolf
deal werewolf piper villager villager villager
option first_kill always
option day_limit 60
night 1: 2 piper 1 3
night 2: 2 piper 4 5
night 2: 1 werewolf 2
expect not over

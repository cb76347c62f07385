# The charmed learn who is charmed, and nobody else does.
game werewolf
deal werewolf piper villager villager villager villager villager villager
option day_limit 60
night 1: 2 piper 3 4
night 2: 2 piper 5
expect told 3 informed seats=4
expect told 5 informed seats=3 4
expect told 4 informed seats=3 5
expect not told 6 informed

# Those who were charmed stay charmed.
game werewolf
deal werewolf piper doppelganger villager villager villager
option day_limit 60
night 1: 3 doppelganger 2
night 1: 2 piper 1 4
night 1: 1 werewolf 2
night 2: 3 piper 5 6
expect winners 3

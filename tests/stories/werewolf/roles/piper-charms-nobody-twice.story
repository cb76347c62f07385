# A charmed player cannot be picked again.
game werewolf
deal werewolf piper villager villager villager villager villager villager
option day_limit 60
night 1: 2 piper 3 4
night 2: 2 piper 3
expect refused cannot pick 3

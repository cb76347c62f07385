# A turned player loses their old power.
game werewolf
deal werewolf alpha doppelganger seer villager villager villager villager villager villager
option day_limit 60
night 1: 3 doppelganger 4
night 1: 1 werewolf 3
night 1: 2 alpha
night 2: 1 werewolf 4
expect secret 3 werewolf

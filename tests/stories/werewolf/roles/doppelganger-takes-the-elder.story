# The extra life is fresh.
game werewolf
deal werewolf werewolf doppelganger elder villager villager villager villager
option day_limit 60
night 1: 3 doppelganger 4
night 1: 1 werewolf 4
night 2: 1 werewolf 4
night 3: 1 werewolf 3
expect dead 4

# The new Hunter shoots too.
game werewolf
deal werewolf werewolf doppelganger hunter villager villager villager villager
option day_limit 60
night 1: 3 doppelganger 4
night 1: 1 werewolf 4
day 1: 4 hunter 5
night 2: 1 werewolf 3
day 2: 3 hunter 1
expect dead 1,3,4,5

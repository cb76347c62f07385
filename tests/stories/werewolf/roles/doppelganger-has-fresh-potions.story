# The Witch's card comes with both potions.
game werewolf
deal werewolf werewolf doppelganger witch villager villager villager villager villager villager
option day_limit 60
night 1: 3 doppelganger 4
night 1: 4 poison 5
night 1: 1 werewolf 4
night 2: 3 poison 1
expect dead 1,4,5

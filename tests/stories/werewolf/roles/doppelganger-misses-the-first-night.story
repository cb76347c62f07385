# A card's first-night turn is not taken again.
game werewolf
deal werewolf werewolf doppelganger cupid villager villager villager villager
option day_limit 60
night 1: 3 doppelganger 4
night 1: 1 werewolf 4
night 2: 3 cupid 5 6
expect refused no chance

# A card that is taken can change in its turn, so the village has not won.
game werewolf
deal werewolf traitor thief witch cupid villager villager villager
spare doppelganger villager
night 1: 3 thief doppelganger
night 1: 3 doppelganger 2
night 1: 5 cupid 1 2
night 1: 4 poison 1
expect secret 3 werewolf
expect not over

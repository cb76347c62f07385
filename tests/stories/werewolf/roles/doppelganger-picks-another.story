# The Doppelganger cannot pick themself.
game werewolf
deal werewolf werewolf doppelganger villager villager villager villager villager
night 1: 3 doppelganger 3
expect refused must pick another player

# A hexed Doppelganger has picked nobody.
game werewolf
deal werewolf hag doppelganger villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 doppelganger 4
night 1: 1 werewolf 4
expect secret 3 doppelganger

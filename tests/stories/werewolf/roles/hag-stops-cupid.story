# A hexed Cupid makes no lovers.
game werewolf
deal werewolf hag cupid villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 cupid 4 5
night 1: 1 werewolf 4
expect dead 4

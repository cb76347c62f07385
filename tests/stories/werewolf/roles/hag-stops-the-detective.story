# A hexed Detective learns nothing.
game werewolf
deal werewolf hag detective villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 detective 1
expect not saw 3 1

# Two bites on one player are one bite, which the Elder survives.
game werewolf
deal werewolf great-wolf elder villager villager villager villager villager
night 1: 1 werewolf 3
night 1: 2 great-wolf 3
expect dead none

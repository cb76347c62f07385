# The second bite is stopped as any bite is.
game werewolf
deal werewolf great-wolf doctor villager villager villager villager villager
night 1: 1 werewolf 5
night 1: 2 great-wolf 4
night 1: 3 doctor 4
expect dead 5

# The second bite cannot fall on a wolf.
game werewolf
deal werewolf great-wolf villager villager villager villager villager villager
night 1: 2 werewolf 4
night 1: 2 great-wolf 1
expect refused cannot

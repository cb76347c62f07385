# The Witch is told both victims, and may cure the second.
game werewolf
deal werewolf great-wolf witch villager villager villager villager villager
night 1: 1 werewolf 5
night 1: 2 great-wolf 4
night 1: 3 cure 4
expect dead 5

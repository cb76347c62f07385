# The Great Wolf's bite is a bite.
game werewolf
deal werewolf great-wolf harlot villager villager villager villager villager
night 1: 3 harlot 5
night 1: 1 werewolf 4
night 1: 2 great-wolf 5
expect dead 3,4,5

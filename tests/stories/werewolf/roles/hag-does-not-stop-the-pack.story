# The pack bites, but the Great Wolf's own bite comes to nothing.
game werewolf
deal great-wolf hag villager villager villager villager villager villager
night 1: 2 hag 1
night 1: 1 werewolf 4
night 1: 1 great-wolf 5
expect dead 4

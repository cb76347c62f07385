# The pack cannot pick its new wolf.
game werewolf
deal werewolf villager hound villager villager villager villager villager
night 1: 3 hound
night 1: 1 werewolf 3
expect refused cannot pick a wolf

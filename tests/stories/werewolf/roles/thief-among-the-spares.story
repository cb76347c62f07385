# The Thief's own card can be spare.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
spare thief doctor
night 1: 1 werewolf 3
expect dead 3

# The Alpha turns the pack's victim, and the second bite kills.
game werewolf
deal alpha great-wolf villager villager villager villager villager villager villager villager
night 1: 1 werewolf 5
night 1: 1 alpha
night 1: 2 great-wolf 4
expect dead 4
expect secret 5 werewolf

# The Detective cannot look at their own card.
game werewolf
deal werewolf werewolf detective villager villager villager villager villager
night 1: 3 detective 3
expect refused must pick another player

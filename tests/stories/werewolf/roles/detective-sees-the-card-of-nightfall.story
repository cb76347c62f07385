# A player who is turned tonight still shows the old card.
game werewolf
deal werewolf werewolf detective cursed villager villager villager villager
night 1: 1 werewolf 4
night 1: 3 detective 4
expect saw 3 4 cursed
expect secret 4 werewolf

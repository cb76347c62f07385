# A look shows things as they were at nightfall.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
night 1: 4 ruling change werewolf
night 1: 3 seer 4
expect saw 3 4 not-werewolf
expect secret 4 werewolf

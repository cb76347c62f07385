# The game ends at once.
game werewolf
deal werewolf werewolf angel villager villager villager villager villager
night 1: 1 werewolf 3
expect winners 3

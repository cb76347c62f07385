# The night's victim cannot be elected.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
night 1: 1 werewolf 3
day 1: 4 elect 3
expect refused seat 3 is dead

# In a night together, a wolf picks the pack's victim before any pick of their own.
game werewolf
deal werewolf great-wolf villager villager villager villager villager villager
option night together
night 1: 2 great-wolf 4
expect refused follow a 'werewolf' line

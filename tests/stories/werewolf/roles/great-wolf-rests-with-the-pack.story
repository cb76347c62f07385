# A night with no kill has no second bite.
game werewolf
deal werewolf great-wolf villager villager villager villager villager villager
option first_kill never
night 1: 2 great-wolf 4
expect refused the wolves only meet

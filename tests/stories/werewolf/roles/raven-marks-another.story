# The Raven cannot mark themself.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
night 1: 3 raven 3
expect refused must pick another player

# The Piper cannot charm themself.
game werewolf
deal werewolf piper villager villager villager villager villager villager
night 1: 2 piper 2 3
expect refused must pick another player

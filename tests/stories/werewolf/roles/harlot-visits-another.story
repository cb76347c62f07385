# She cannot visit herself.
game werewolf
deal werewolf werewolf harlot villager villager villager villager villager
night 1: 3 harlot 3
expect refused must pick another player

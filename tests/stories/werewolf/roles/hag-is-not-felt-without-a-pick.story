# A player who makes no pick is not told of the hex.
game werewolf
deal werewolf hag villager villager villager villager villager villager
night 1: 2 hag 3
expect not told 3 pick-blocked

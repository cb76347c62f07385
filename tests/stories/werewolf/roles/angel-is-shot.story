# A shot on the first day is no hanging.
game werewolf
deal werewolf werewolf angel gunner villager villager villager villager
day 1: 4 gunner 3
expect not over

# She cannot hex the same player on the next night.
game werewolf
deal werewolf hag villager villager villager villager villager villager
option day_limit 60
night 1: 2 hag 3
night 2: 2 hag 3
expect refused cannot

# There is no election on the second day.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
option day_limit 60
day 1: 3 elect 3
day 2: 4 elect 4
expect refused was not open

# If nobody points, the game has no Sheriff.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
option day_limit 60
day 1: 1,2,3 elect nobody
stop day 3
expect not told 0 office-given

# Once it has gone to nobody, there is no new election.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
option day_limit 60
day 1: 3,4,5 elect 3
night 2: 1 werewolf 3
day 2: 3 badge nobody
day 2: 4 elect 4
expect refused was not open

# A tied run-off is settled by lots.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
day 1: 1,2 elect 3
day 1: 5,6 elect 4
day 1: 1,2 elect 3
day 1: 5,6 elect 4
chance day 1 sheriff = 4
expect told 0 office-given seat=4

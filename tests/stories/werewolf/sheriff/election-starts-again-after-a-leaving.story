# The votes that were cast are dropped.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
day 1: 1,2,4 elect 3
day 1: 8 leave
day 1: 5 elect 4
expect told 0 office-given seat=4

# A hanged Sheriff names the next before night falls.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
day 1: 3,4,5 elect 3
day 1: 1 nominate 3
day 1: 2 second
day 1: 1,2,4,5,6,7,8 vote yes
day 1: 3 badge 4
stop night 2
expect told 0 office-given seat=4

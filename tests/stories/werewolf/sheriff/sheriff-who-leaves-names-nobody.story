# The badge goes with them.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
day 1: 1,2,3,4,5,6,7,8 elect 3
day 1: 3 leave
day 1: 3 badge 4
expect refused was not asked about 'badge'

# Four Yes against the Sheriff are four of nine, and no tie.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
option sheriff true
day 1: 3,4,5 elect 8
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5,6 vote yes
day 1: 1,2,7,8 vote no
expect dead none

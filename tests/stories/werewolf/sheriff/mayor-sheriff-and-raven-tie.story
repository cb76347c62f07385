# Three votes, one more and the Raven's two are six of twelve, which fails.
game werewolf
deal werewolf werewolf mayor raven villager villager villager villager
option sheriff true
night 1: 4 raven 1
day 1: 3,4,5 elect 3
day 1: 3 mayor
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4 vote yes
day 1: 1,2,5,6,7,8 vote no
expect dead none

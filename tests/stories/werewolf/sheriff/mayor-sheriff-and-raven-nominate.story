# A Mayor with the badge has three votes: with one more and the Raven's two they make seven of twelve.
game werewolf
deal werewolf werewolf mayor raven villager villager villager villager
option sheriff true
night 1: 4 raven 1
day 1: 3,4,5 elect 3
day 1: 3 mayor
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5 vote yes
day 1: 1,2,6,7,8 vote no
expect dead 1

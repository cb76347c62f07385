# The Raven's votes can make the tie.
game werewolf
deal werewolf werewolf scapegoat raven villager villager villager villager
night 1: 4 raven 1
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5 vote yes
day 1: 1,2,6,7,8 vote no
expect dead 3

# A hexed Raven marks nobody.
game werewolf
deal werewolf hag raven villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 raven 1
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5,6 vote yes
day 1: 1,2,7,8 vote no
expect dead none

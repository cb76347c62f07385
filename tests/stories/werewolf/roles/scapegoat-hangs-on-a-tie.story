# A tied nomination hangs the Scapegoat, and that ends the day.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5,6 vote yes
day 1: 1,2,7,8 vote no
stop night 2
expect dead 3
expect saw 0 3 scapegoat

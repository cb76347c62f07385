# Three of eight is no tie.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5 vote yes
day 1: 1,2,6 vote no
expect dead none

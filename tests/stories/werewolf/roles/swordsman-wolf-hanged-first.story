# If the wounded wolf is hanged, no other takes its place.
game werewolf
deal werewolf villager swordsman werewolf villager villager villager villager
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,4,5,6,7,8 vote yes
stop day 2
expect dead 3,4

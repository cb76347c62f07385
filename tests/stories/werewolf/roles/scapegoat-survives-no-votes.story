# It is no tie when nobody points at anybody.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
option vote point
day 1: 1,2,3,4,5,6,7,8 point nobody
stop night 2
expect dead none

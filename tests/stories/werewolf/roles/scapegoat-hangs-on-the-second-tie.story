# A tied run-off hangs the Scapegoat.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
option vote point
day 1: 3,4,5,6 point 1
day 1: 1,2,7,8 point 4
day 1: 3,4 point 1
day 1: 1,2 point 4
expect dead 3

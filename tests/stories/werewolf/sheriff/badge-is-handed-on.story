# The successor's vote counts twice.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
option vote point
day 1: 3,4,5 elect 3
night 2: 1 werewolf 3
day 2: 3 badge 4
day 2: 4 point 1
day 2: 1 point 4
expect dead 1,3

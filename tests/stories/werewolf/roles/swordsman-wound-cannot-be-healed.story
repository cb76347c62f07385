# The Doctor cannot save the wounded wolf, and the village wins.
game werewolf
deal werewolf doctor swordsman villager villager villager villager villager
option day_limit 60
night 1: 1 werewolf 3
night 2: 2 doctor 1
expect dead 1,3
expect winners 2,3,4,5,6,7,8

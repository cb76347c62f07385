# The first wolf clockwise dies with the next night's victims.
game werewolf
deal werewolf villager swordsman villager werewolf villager villager villager
option day_limit 60
night 1: 1 werewolf 3
night 2: 1 werewolf 4
expect dead 3,4,5

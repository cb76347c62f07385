# The wounded wolf sees the day, and hunts once more.
game werewolf
deal werewolf villager swordsman villager werewolf villager villager villager
option day_limit 60
night 1: 1 werewolf 3
stop night 2
expect dead 3

# The Great Wolf's bite wounds the first wolf clockwise, whoever bit.
game werewolf
deal great-wolf villager swordsman werewolf villager villager villager villager villager villager
option day_limit 60
night 1: 4 werewolf 5
night 1: 1 great-wolf 3
stop day 2
expect dead 3,4,5

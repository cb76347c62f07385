# Two players die, night after night.
game werewolf
deal werewolf great-wolf villager villager villager villager villager villager villager villager
option day_limit 60
night 1: 1 werewolf 3
night 1: 2 great-wolf 4
night 2: 2 werewolf 5
night 2: 2 great-wolf 6
expect dead 3,4,5,6

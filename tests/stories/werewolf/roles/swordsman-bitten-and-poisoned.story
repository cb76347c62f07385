# The bite still counts.
game werewolf
deal werewolf witch swordsman werewolf villager villager villager villager
option day_limit 60
night 1: 1 werewolf 3
night 1: 2 poison 3
stop day 2
expect dead 3,4

# The poison wounds no wolf.
game werewolf
deal werewolf witch swordsman werewolf villager villager villager villager
option day_limit 60
night 1: 2 poison 3
stop day 2
expect dead 3

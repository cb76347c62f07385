# A player who leaves wounds nobody.
game werewolf
deal werewolf villager swordsman werewolf villager villager villager villager
option day_limit 60
night 1: 1 werewolf 3
night 1: 3 leave
stop day 2
expect dead 3

# Clockwise goes on from the last seat to the first, past a Minion.
game werewolf
deal minion werewolf werewolf villager villager villager villager swordsman
option day_limit 60
night 1: 3 werewolf 8
stop day 2
expect dead 2,8

# A bite that does not kill wounds no wolf.
game werewolf
deal werewolf doctor swordsman werewolf villager villager villager villager
option day_limit 60
night 1: 2 doctor 3
night 1: 1 werewolf 3
stop day 2
expect dead none

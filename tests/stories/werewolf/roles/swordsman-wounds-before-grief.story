# The wound is given at dawn, so a wolf who then dies of grief takes it along.
game werewolf
deal werewolf cupid swordsman werewolf villager villager villager villager villager villager
option day_limit 60
night 1: 2 cupid 3 4
night 1: 1 werewolf 3
stop day 2
expect dead 3,4

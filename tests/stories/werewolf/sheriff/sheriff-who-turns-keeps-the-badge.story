# Losing it would give them away.
game werewolf
deal werewolf villager cursed villager villager villager villager villager
option sheriff true
option vote point
day 1: 3,4,5 elect 3
night 2: 1 werewolf 3
day 2: 3 point 4
day 2: 4 point 3
expect dead 4

# Wolves who disagree draw for it.
game werewolf
deal werewolf werewolf wolf-cub villager villager villager villager villager villager villager villager villager
option night called
day 1: 12 nominate 3
day 1: 11 second
day 1: 1 2 4 5 6 7 8 9 10 11 12 vote yes
night 2: 1 revenge 4
night 2: 2 revenge 5
chance night 2 revenge = 5
expect dead 3 5

# The Sheriff cannot name the player whom the Hunter has just shot.
game werewolf
deal werewolf werewolf cupid hunter villager villager villager villager villager villager
option sheriff true
option day_limit 60
night 1: 3 cupid 3 4
day 1: 3,4,5 elect 3
night 2: 1 werewolf 3
day 2: 4 hunter 5
day 2: 3 badge 5
expect refused seat 5 is dead

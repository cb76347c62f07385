# A wolf who leaves counts as dead.
game werewolf
deal werewolf great-wolf villager villager villager villager villager villager
option day_limit 60
day 1: 1 leave
night 2: 2 werewolf 5
night 2: 2 great-wolf 4
expect refused no chance

# There is no such kill on the third night.
game werewolf
deal werewolf white-wolf villager villager villager villager villager villager
option day_limit 60
night 3: 2 werewolf 4
night 3: 2 white-wolf 1
expect refused no chance

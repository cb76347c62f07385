# The Witch cannot cure it.
game werewolf
deal werewolf white-wolf witch villager villager villager villager villager
option day_limit 60
night 2: 2 werewolf 4
night 2: 2 white-wolf 1
night 2: 3 cure 1
expect refused cannot pick 1

# The Doctor stops the White Wolf's kill.
game werewolf
deal werewolf white-wolf doctor villager villager villager villager villager
option day_limit 60
night 2: 3 doctor 1
night 2: 2 werewolf 4
night 2: 2 white-wolf 1
expect dead 4

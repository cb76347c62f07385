# Both potions come to nothing, and neither is spent.
game werewolf
deal werewolf hag witch villager villager villager villager villager
option day_limit 60
night 1: 2 hag 3
night 1: 1 werewolf 4
night 1: 3 cure 4
night 1: 3 poison 5
night 2: 1 werewolf 6
night 2: 3 cure 6
night 2: 3 poison 2
expect dead 2,4

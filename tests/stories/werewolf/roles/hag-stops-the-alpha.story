# The bite kills, and the Alpha's power is not spent.
game werewolf
deal alpha hag villager villager villager villager villager villager
option day_limit 60
night 1: 2 hag 1
night 1: 1 werewolf 4
night 1: 1 alpha
night 2: 1 werewolf 5
night 2: 1 alpha
expect dead 4
expect secret 5 werewolf

# The visit of one night does not save her in the next.
game werewolf
deal werewolf werewolf harlot villager villager villager villager villager
option day_limit 60
night 1: 3 harlot 4
night 2: 1 werewolf 3
expect dead 3

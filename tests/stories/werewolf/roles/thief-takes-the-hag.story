# The new Hag hexes that night, even Cupid.
game werewolf
deal werewolf cupid thief villager villager villager villager villager
spare hag villager
night 1: 3 thief hag
night 1: 3 hag 2
night 1: 2 cupid 4 5
night 1: 1 werewolf 4
expect dead 4

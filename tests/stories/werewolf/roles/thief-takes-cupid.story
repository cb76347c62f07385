# The new Cupid picks lovers that same night.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
spare cupid villager
night 1: 3 thief cupid
night 1: 3 cupid 4 5
night 1: 1 werewolf 4
expect dead 4,5

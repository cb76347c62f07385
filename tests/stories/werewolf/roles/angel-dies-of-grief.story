# Grief comes after the night's deaths, so it does not win.
game werewolf
deal werewolf werewolf angel cupid villager villager villager villager
night 1: 4 cupid 3 5
night 1: 1 werewolf 5
expect dead 3,5
expect not over

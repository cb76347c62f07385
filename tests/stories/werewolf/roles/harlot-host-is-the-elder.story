# The Elder survives the bite, and so does his guest.
game werewolf
deal werewolf werewolf harlot elder villager villager villager villager
night 1: 3 harlot 4
night 1: 1 werewolf 4
expect dead none

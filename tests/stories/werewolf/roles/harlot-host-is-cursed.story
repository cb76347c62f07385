# A Cursed host who turns was no wolf that night.
game werewolf
deal werewolf werewolf harlot cursed villager villager villager villager
night 1: 3 harlot 4
night 1: 1 werewolf 4
expect dead none
expect secret 4 werewolf

# The Alpha's bite finds nobody either.
game werewolf
deal werewolf alpha harlot villager villager villager villager villager
night 1: 3 harlot 4
night 1: 1 werewolf 3
night 1: 2 alpha
expect dead none
expect secret 3 harlot

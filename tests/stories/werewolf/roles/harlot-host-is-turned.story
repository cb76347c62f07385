# A host whom the Alpha turns was no wolf that night, and does not die.
game werewolf
deal werewolf alpha harlot villager villager villager villager villager
night 1: 3 harlot 4
night 1: 1 werewolf 4
night 1: 2 alpha
expect dead none
expect secret 4 werewolf

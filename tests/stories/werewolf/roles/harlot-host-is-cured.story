# A host whom the Witch cures does not die, so she lives.
game werewolf
deal werewolf werewolf harlot witch villager villager villager villager
night 1: 3 harlot 5
night 1: 4 cure 5
night 1: 1 werewolf 5
expect dead none

# A host whom the Doctor saves does not die, so she lives.
game werewolf
deal werewolf werewolf harlot doctor villager villager villager villager
night 1: 3 harlot 5
night 1: 4 doctor 5
night 1: 1 werewolf 5
expect dead none

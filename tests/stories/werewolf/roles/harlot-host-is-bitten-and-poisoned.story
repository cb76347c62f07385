# A host who is poisoned as well still dies of the bite.
game werewolf
deal werewolf werewolf harlot witch villager villager villager villager
night 1: 3 harlot 5
night 1: 1 werewolf 5
night 1: 4 poison 5
expect dead 3,5

# She dies with a host who dies of a bite.
game werewolf
deal werewolf werewolf harlot villager villager villager villager villager
night 1: 3 harlot 4
night 1: 1 werewolf 4
expect dead 3,4

# A Harlot who stays at home dies of a bite.
game werewolf
deal werewolf werewolf harlot villager villager villager villager villager
night 1: 1 werewolf 3
expect dead 3

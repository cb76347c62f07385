# A hexed Harlot is at home.
game werewolf
deal werewolf hag harlot villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 harlot 4
night 1: 1 werewolf 3
expect dead 3

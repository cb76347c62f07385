# A hexed Killer kills nobody.
game werewolf
deal werewolf hag killer villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 killer 4
expect dead none

# A hexed Wild Child has picked nobody.
game werewolf
deal werewolf hag wild-child villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 wild-child 4
night 1: 1 werewolf 4
expect secret 3 wild-child

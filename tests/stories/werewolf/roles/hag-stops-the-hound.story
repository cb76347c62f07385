# A hexed Hound stays with the village.
game werewolf
deal werewolf hag hound villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 hound
stop day 1
expect secret 3 hound
expect told 3 pick-blocked

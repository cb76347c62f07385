# A hexed Seer learns nothing.
game werewolf
deal werewolf hag seer villager villager villager villager villager
night 1: 2 hag 3
night 1: 3 seer 1
expect not saw 3 1
expect told 3 pick-blocked
expect not told 2 pick-blocked

# With a night between, she can hex the same player.
game werewolf
deal werewolf hag seer villager villager villager villager villager
option day_limit 60
night 1: 2 hag 3
night 3: 2 hag 3
night 3: 3 seer 1
expect not saw 3 1

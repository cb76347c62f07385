# A hexed Doctor protects nobody, and may pick the same player again.
game werewolf
deal werewolf hag doctor elder villager villager villager villager
option day_limit 60
night 1: 2 hag 3
night 1: 3 doctor 4
night 1: 1 werewolf 4
night 2: 3 doctor 4
night 2: 1 werewolf 4
night 3: 1 werewolf 4
expect dead 4
expect at day 3

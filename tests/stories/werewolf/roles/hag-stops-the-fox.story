# A hexed Fox keeps the power.
game werewolf
deal werewolf hag fox villager villager villager villager villager
option day_limit 60
night 1: 2 hag 3
night 1: 3 fox 6
night 2: 3 fox 1
expect told 3 informed yes=true
expect not told 3 informed yes=false

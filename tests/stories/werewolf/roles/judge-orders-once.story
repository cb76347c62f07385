# There is no second order.
game werewolf
deal werewolf werewolf judge villager villager villager villager villager
option day_limit 60
night 1: 3 judge
night 2: 3 judge
expect refused has used 'judge' already

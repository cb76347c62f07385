# The choice is the first night's.
game werewolf
deal werewolf villager hound villager villager villager villager villager
option day_limit 60
night 2: 3 hound
expect refused no chance

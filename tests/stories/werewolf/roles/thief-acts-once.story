# The spares are not offered on the second night.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
option day_limit 60
spare seer villager
night 2: 3 thief seer
expect refused no chance

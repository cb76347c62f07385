# From the second night the Angel is a Villager, and wins with the village.
game werewolf
deal werewolf villager angel villager villager villager villager villager
option day_limit 60
night 2: 1 werewolf 3
day 2: 2 nominate 1
day 2: 4 second
day 2: 2,4,5,6,7,8 vote yes
expect secret 3 villager
expect winners 2,3,4,5,6,7,8

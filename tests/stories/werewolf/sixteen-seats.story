# A table of sixteen, where a majority is nine.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager villager villager villager villager villager villager villager villager
option first_kill never
day 1: 3 nominate 1
day 1: 16 second
day 1: 9,10,11,12,13,14,15,16 vote yes
day 1: 3 nominate 2
day 1: 16 second
day 1: 8,9,10,11,12,13,14,15,16 vote yes
expect dead 2

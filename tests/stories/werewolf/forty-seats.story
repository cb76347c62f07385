# The largest table, where a majority is twenty-one.
game werewolf
deal werewolf werewolf werewolf werewolf werewolf werewolf werewolf werewolf seer villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager villager
option first_kill never
day 1: 9 nominate 1
day 1: 40 second
day 1: 21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40 vote yes
day 1: 9 nominate 2
day 1: 40 second
day 1: 20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40 vote yes
expect dead 2

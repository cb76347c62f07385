# The pack learns at nightfall that it has lost a wolf.
game werewolf
deal werewolf werewolf werewolf seer villager villager villager villager villager villager
option day_limit 60
day 1: 3 ruling change villager
night 2: 1 werewolf 3
expect told 1 wolves-met wolves=1 2
expect dead 3

# On the second night the White Wolf may kill a wolf.
game werewolf
deal werewolf white-wolf seer villager villager villager villager villager
option day_limit 60
night 1: 3 seer 2
night 1: 2 werewolf 4
night 2: 2 werewolf 5
night 2: 2 white-wolf 1
expect dead 1,4,5
expect saw 3 2 werewolf
expect not over

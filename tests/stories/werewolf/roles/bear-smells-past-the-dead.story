# The neighbours are those who live after the morning's deaths, the shot included.
game werewolf
deal werewolf villager hunter bear-tamer villager villager villager villager
night 1: 1 werewolf 3
day 1: 3 hunter 2
expect told 0 announced text=the bear growls.
expect not told 0 announced text=the bear is quiet.

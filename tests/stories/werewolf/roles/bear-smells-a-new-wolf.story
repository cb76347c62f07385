# A neighbour who turned that night is a wolf by morning.
game werewolf
deal werewolf villager cursed bear-tamer villager villager villager villager
night 1: 1 werewolf 3
expect told 0 announced text=the bear growls.

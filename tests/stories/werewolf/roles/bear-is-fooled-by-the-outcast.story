# The bear goes by what the Seer would find.
game werewolf
deal werewolf outcast bear-tamer villager villager villager villager villager
stop day 1
expect told 0 announced text=the bear growls.

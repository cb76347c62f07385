# A wolf sits next to the Tamer.
game werewolf
deal villager werewolf bear-tamer villager villager villager villager villager
stop day 1
expect told 0 announced text=the bear growls.

# The bear does not smell a Sly Wolf.
game werewolf
deal werewolf sly-wolf bear-tamer villager villager villager villager villager
stop day 1
expect told 0 announced text=the bear is quiet.

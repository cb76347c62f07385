# Saying nothing would give away a night victim's card.
game werewolf
deal villager werewolf bear-tamer villager villager villager villager villager
night 1: 2 werewolf 3
expect told 0 announced text=the bear is quiet.

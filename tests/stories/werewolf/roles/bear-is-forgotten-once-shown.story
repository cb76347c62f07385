# Once the Tamer's card has been shown, the table says no more of the bear.
game werewolf
deal villager werewolf bear-tamer villager villager villager villager villager
option reveal all
night 1: 2 werewolf 3
expect not told 0 announced

# A card that is not spare cannot be taken.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
spare seer villager
night 1: 3 thief witch
expect refused the choices are seer, villager, pass

# With two wolves spare, the Thief cannot pass.
game werewolf
deal villager villager thief villager villager villager villager villager
spare werewolf alpha
night 1: 3 thief nobody
expect refused must pick one of

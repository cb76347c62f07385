# With two wolves spare, a Thief who lets the time run out gets one.
game werewolf
deal villager villager thief villager villager villager villager villager
spare werewolf werewolf
stop day 1
expect secret 3 werewolf
expect not over

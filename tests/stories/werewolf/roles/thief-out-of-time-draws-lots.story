# Lots decide which wolf a Thief gets who had to take one.
game werewolf
deal villager villager thief villager villager villager villager villager
spare werewolf alpha
chance night 1 thief = alpha
stop day 1
expect secret 3 alpha

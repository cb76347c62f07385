# The new card looks that same night.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
spare seer villager
night 1: 3 thief seer
night 1: 3 seer 1
expect secret 3 seer
expect saw 3 1 werewolf

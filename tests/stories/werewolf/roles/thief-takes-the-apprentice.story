# With the Seer among the spares, the new Apprentice is the Seer that night.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
spare apprentice seer
night 1: 3 thief apprentice
night 1: 3 seer 1
expect secret 3 seer
expect saw 3 1 werewolf

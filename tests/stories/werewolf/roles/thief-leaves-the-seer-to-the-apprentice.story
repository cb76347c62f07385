# With the Seer left among the spares, the Apprentice is promoted on the first night.
game werewolf
deal werewolf werewolf thief apprentice villager villager villager villager
spare seer villager
night 1: 4 seer 1
expect secret 4 seer
expect secret 3 thief

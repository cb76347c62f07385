# Somebody who has gone home cannot be revived.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
day 1: 4 leave
day 1: 4 ruling revive
expect refused has left

# A card that was not in the deck is called from the next night, and only its holder is told.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
option day_limit 60
day 1: 4 ruling change doctor
night 2: 4 doctor 5
night 2: 1 werewolf 5
expect dead none
expect saw 4 4 doctor
expect not saw 0 4

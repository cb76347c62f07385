# The Apprentice is called once the Seer's card has been taken away.
game werewolf
deal werewolf werewolf seer apprentice villager villager villager villager
option day_limit 60
day 1: 3 ruling change villager
night 2: 4 seer 1
expect saw 4 1 werewolf

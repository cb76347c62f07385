# The Seer has been shown dead, and another player is given the card.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
option day_limit 60
day 1: 3 ruling kill
day 1: 4 ruling change seer
night 2: 4 seer 1
expect saw 4 1 werewolf

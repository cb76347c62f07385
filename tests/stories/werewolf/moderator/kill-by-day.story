# A kill by day drops the accusation, shows the card as a hanging would, and does not end the day.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
day 1: 4 nominate 5
day 1: 3 ruling kill
expect told 0 lapsed accused=5
expect saw 0 3 seer
expect at day 1

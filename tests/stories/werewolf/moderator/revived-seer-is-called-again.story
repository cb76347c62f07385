# A card that was shown at a death is called again once its holder is revived.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
day 1: 3 ruling kill
day 1: 3 ruling revive
day 1: 4 nominate 5
day 1: 6 second
day 1: 1,2,3,4,6 vote yes
night 2: 3 seer 1
expect dead 5
expect saw 3 1 werewolf

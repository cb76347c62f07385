# The card is taken as it then is.
game werewolf
deal werewolf cursed doppelganger villager villager villager villager villager
night 1: 3 doppelganger 2
night 1: 1 werewolf 2
day 1: 1 nominate 2
day 1: 3 second
day 1: 1,3,4,5,6,7,8 vote yes
expect secret 3 werewolf

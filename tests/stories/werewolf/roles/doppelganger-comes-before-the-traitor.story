# Taking the last wolf's card leaves a wolf alive, so the Traitor stays.
game werewolf
deal werewolf traitor doppelganger villager villager villager villager villager
night 1: 3 doppelganger 1
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
stop night 2
expect secret 3 werewolf
expect secret 2 traitor
expect not over

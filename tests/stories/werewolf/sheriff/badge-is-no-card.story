# A Doppelganger takes the card and not the badge.
game werewolf
deal werewolf werewolf doppelganger seer villager villager villager villager
option sheriff true
option vote point
night 1: 3 doppelganger 4
day 1: 3,4,5 elect 4
night 2: 1 werewolf 4
day 2: 3 point 1
day 2: 5,6 point 2
expect dead 2,4
expect secret 3 seer

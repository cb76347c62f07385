# The old Cub is avenged, and so is the new one.
game werewolf
deal werewolf wolf-cub doppelganger villager villager villager villager villager villager villager villager villager
night 1: 3 doppelganger 2
day 1: 1 nominate 2
day 1: 3 second
day 1: 1,3,4,5,6,7,8 vote yes
night 2: 1 werewolf 12
night 2: 3 revenge 11
day 2: 1 nominate 3
day 2: 4 second
day 2: 1,4,5,6,7,8 vote yes
night 3: 1 werewolf 10
night 3: 1 revenge 9
expect dead 2,3,9,10,11,12
expect secret 3 wolf-cub

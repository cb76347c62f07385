# The card passes when its holder dies, and acts from the next night.
game werewolf
deal werewolf werewolf doppelganger seer villager villager villager villager
option day_limit 60
night 1: 3 doppelganger 4
night 1: 1 werewolf 4
night 2: 3 seer 1
expect secret 3 seer
expect saw 3 1 werewolf

# A death by a ruling has all its consequences.
game werewolf
deal werewolf werewolf cupid hunter villager villager villager villager
night 1: 3 cupid 4 5
day 1: 5 ruling kill
day 1: 4 hunter 1
expect dead 1,4,5

# A shot on dying is no pick of the night.
game werewolf
deal werewolf hag hunter villager villager villager villager villager
night 1: 2 hag 3
night 1: 1 werewolf 3
day 1: 3 hunter 2
expect dead 2,3

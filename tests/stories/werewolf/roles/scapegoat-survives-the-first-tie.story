# In a vote by pointing, the run-off comes first.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
option vote point
day 1: 3,4,5,6 point 1
day 1: 1,2,7,8 point 4
day 1: 3,4,5 point 1
expect dead 1

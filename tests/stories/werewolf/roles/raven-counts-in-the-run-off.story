# The two votes count again in the run-off.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
option vote point
night 1: 3 raven 1
day 1: 3 point 1
day 1: 1,2,5 point 4
day 1: 6,7,8,4 point nobody
day 1: 3 point 1
day 1: 1,2 point 4
expect dead 1

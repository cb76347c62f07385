# Nobody else can be elected in the run-off.
game werewolf
deal werewolf werewolf villager villager villager villager villager villager
option sheriff true
day 1: 1,2,3,4 elect 3
day 1: 5,6,7,8 elect 4
day 1: 1 elect 5
expect refused the choices are 3, 4, pass

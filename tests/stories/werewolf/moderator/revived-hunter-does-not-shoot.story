# A last act that has not been taken is lost.
game werewolf
deal werewolf werewolf hunter villager villager villager villager villager
day 1: 3 ruling kill
day 1: 3 ruling revive
day 1: 3 hunter 1
expect refused no chance

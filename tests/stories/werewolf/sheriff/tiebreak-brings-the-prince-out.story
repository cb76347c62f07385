# The Sheriff's decision is a hanging like any other.
game werewolf
deal werewolf werewolf villager prince villager villager villager villager
option sheriff true
option vote point
day 1: 3,4,5 elect 8
day 1: 3,4 point 1
day 1: 1,2 point 4
day 1: 3,4 point 1
day 1: 1,2 point 4
day 1: 8 tiebreak 4
expect dead none
expect saw 0 4 prince

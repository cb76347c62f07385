# Only a vote on a hanging can hang the Scapegoat.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
option sheriff true
day 1: 1 elect 4
day 1: 2 elect 5
day 1: 1 elect 4
expect dead none
expect told 0 office-given seat=4

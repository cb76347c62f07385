# The White Wolf is a wolf, so the Traitor does not turn.
game werewolf
deal werewolf white-wolf traitor villager villager villager villager villager
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
expect secret 3 traitor
expect not over

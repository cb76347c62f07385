# The Hunter shoots before the second round.
game werewolf
deal werewolf werewolf judge hunter villager villager villager villager
night 1: 3 judge
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,3,4,5,6,7,8 vote yes
day 1: 4 hunter 1
day 1: 3 nominate 2
day 1: 5 second
day 1: 2,3,5,6,7,8 vote yes
expect winners 3,4,5,6,7,8

# The second round is still the first day.
game werewolf
deal werewolf werewolf angel judge villager villager villager villager
night 1: 4 judge
day 1: 1 nominate 5
day 1: 2 second
day 1: 1,2,3,4,5,6,7,8 vote yes
day 1: 1 nominate 3
day 1: 2 second
day 1: 1,2,3,4,6,7,8 vote yes
expect winners 3

# The order stands though the Judge is bitten that night.
game werewolf
deal werewolf werewolf judge villager villager villager villager villager villager villager
night 1: 3 judge
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,4,5,6,7,8,9,10 vote yes
day 1: 2 nominate 1
day 1: 5 second
day 1: 2,5,6,7,8,9,10 vote yes
expect dead 1,3,4

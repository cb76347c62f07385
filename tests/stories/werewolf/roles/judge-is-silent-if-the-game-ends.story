# A first round that ends the game has no second.
game werewolf
deal werewolf villager judge villager villager villager villager villager
night 1: 3 judge
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
expect over
expect not told 0 another-round

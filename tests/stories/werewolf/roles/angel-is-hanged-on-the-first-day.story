# The game ends at once, before any grief.
game werewolf
deal werewolf werewolf angel cupid villager villager villager villager
night 1: 4 cupid 3 5
day 1: 1 nominate 3
day 1: 2 second
day 1: 1,2,4,5,6,7,8 vote yes
expect winners 3
expect dead 3

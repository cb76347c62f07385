# The Raven's mark lasts through both rounds.
game werewolf
deal werewolf werewolf judge raven villager villager villager villager villager
option first_kill always
night 1: 3 judge
night 1: 4 raven 1
day 1: 1 nominate 9
day 1: 2 second
day 1: 1,2,3,4,5,6,7,8,9 vote yes
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5,6 vote yes
day 1: 1,2,7,8 vote no
expect dead 1,9

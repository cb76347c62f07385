# Four Yes and the Raven's two make six of ten.
game werewolf
deal werewolf werewolf raven villager villager villager villager villager
night 1: 3 raven 1
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5,6 vote yes
day 1: 1,2,7,8 vote no
expect dead 1
expect told 0 announced seats=1
expect told 0 voted voters=10

# With the Scapegoat dead, a tie fails as ever.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager villager
option first_kill always
night 1: 1 werewolf 3
day 1: 4 nominate 1
day 1: 5 second
day 1: 4,5,6,7 vote yes
day 1: 1,2,8,9 vote no
expect dead 3
expect at day 1

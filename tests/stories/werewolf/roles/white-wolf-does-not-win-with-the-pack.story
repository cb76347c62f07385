# A dead White Wolf has no share in the wolves' win.
game werewolf
deal werewolf white-wolf villager villager villager
option first_kill always
night 1: 1 werewolf 3
day 1: 1 nominate 2
day 1: 4 second
day 1: 1,4,5 vote yes
night 2: 1 werewolf 4
expect winners 1

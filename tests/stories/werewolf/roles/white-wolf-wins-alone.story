# The White Wolf wins as the last alive.
game werewolf
deal werewolf white-wolf villager villager villager
option first_kill always
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
night 2: 2 white-wolf 1
expect winners 2

# With two alive there is no vote, so night falls.
game werewolf
deal werewolf white-wolf villager villager villager
option first_kill always
option day_limit 60
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
night 4: 2 white-wolf 1
expect winners 2
expect told 0 too-few-to-vote

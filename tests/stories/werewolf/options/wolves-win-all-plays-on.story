# Half of the living is not enough, so the Gunner has a last chance.
game werewolf
deal werewolf gunner villager villager villager
option first_kill always
option wolves_win all
night 1: 1 werewolf 3
day 1: 1 nominate 4
day 1: 2 second
day 1: 1,2,5 vote yes
night 2: 1 werewolf 5
day 2: 2 gunner 1
expect winners 2,3,4,5

# The Seer finds no wolf, the pack can bite her, and she wins with it.
game werewolf
deal werewolf hag seer villager villager
option first_kill always
night 1: 3 seer 2
night 1: 1 werewolf 2
day 1: 1 nominate 4
day 1: 3 second
day 1: 1,3,5 vote yes
night 2: 1 werewolf 5
expect saw 3 2 not-werewolf
expect winners 1,2

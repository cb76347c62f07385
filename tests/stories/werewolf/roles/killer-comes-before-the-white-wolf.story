# The Killer wins against one other player.
game werewolf
deal white-wolf killer villager villager villager
option first_kill always
night 1: 1 werewolf 3
night 1: 2 killer 4
day 1: 1 nominate 5
day 1: 2 second
day 1: 1,2 vote yes
expect winners 2

# The Piper wins though one other player, the Killer, is left.
game werewolf
deal werewolf piper killer villager villager
option first_kill always
night 1: 2 piper 3
night 1: 1 werewolf 4
night 1: 3 killer 5
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3 vote yes
expect winners 2

# Nothing changes while the chosen player lives.
game werewolf
deal werewolf werewolf doppelganger seer villager villager villager villager
night 1: 3 doppelganger 4
night 1: 1 werewolf 5
expect secret 3 doppelganger

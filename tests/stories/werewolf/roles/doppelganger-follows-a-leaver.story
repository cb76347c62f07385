# A player who leaves counts as dead.
game werewolf
deal werewolf werewolf doppelganger seer villager villager villager villager
night 1: 3 doppelganger 4
day 1: 4 leave
expect secret 3 seer

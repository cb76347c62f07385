# A lover who is revived alone lives on. Once both live, the bond holds again.
game werewolf
deal werewolf werewolf cupid villager villager villager villager villager
night 1: 3 cupid 4 5
day 1: 4 ruling kill
day 1: 5 ruling revive
day 1: 4 ruling revive
day 1: 5 ruling kill
day 1: 4 ruling revive
expect dead 5

# A power by day can be used in the turn that is running.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
day 1: 4 nominate 5
day 1: 4 ruling change mayor
day 1: 4 mayor
day 1: 6 ruling change gunner
day 1: 6 gunner 1
expect saw 0 4 mayor
expect dead 1

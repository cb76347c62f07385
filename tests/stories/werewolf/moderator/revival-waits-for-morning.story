# A player who is revived at night takes no part in that night.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
day 1: 4 nominate 1
day 1: 6 second
day 1: 3,4,5,6,7 vote yes
night 2: 1 ruling revive
night 2: 2 werewolf 4
expect not told 1 wolf-picked seat=2
expect told 0 brought-back seat=1
expect dead 4

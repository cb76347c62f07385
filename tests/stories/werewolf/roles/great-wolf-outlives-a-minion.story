# A Minion is no wolf.
game werewolf
deal minion great-wolf villager villager villager villager villager villager
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
night 2: 2 werewolf 3
night 2: 2 great-wolf 4
expect dead 1,3,4

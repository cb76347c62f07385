# Those who do not vote count as No, so four of eight is a tie.
game werewolf
deal werewolf werewolf scapegoat villager villager villager villager villager
day 1: 3 nominate 1
day 1: 4 second
day 1: 3,4,5,6 vote yes
expect dead 3

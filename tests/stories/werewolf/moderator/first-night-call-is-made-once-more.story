# A new Wild Child gets the first night's call, and the old one does not choose again.
game werewolf
deal werewolf werewolf wild-child villager villager villager villager villager
option day_limit 60
night 1: 3 wild-child 5
day 1: 4 ruling change wild-child
night 2: 4 wild-child 6
night 2: 3 wild-child 7
expect refused no chance

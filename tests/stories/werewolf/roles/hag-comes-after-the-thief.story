# The Thief goes first, so the hex falls on the new card's pick.
game werewolf
deal werewolf hag thief villager villager villager villager villager
spare seer villager
night 1: 2 hag 3
night 1: 3 thief seer
night 1: 3 seer 1
expect secret 3 seer
expect not saw 3 1

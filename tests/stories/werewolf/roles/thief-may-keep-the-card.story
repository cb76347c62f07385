# A Thief who takes nothing stays a Thief.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
spare werewolf seer
stop day 1
expect secret 3 thief

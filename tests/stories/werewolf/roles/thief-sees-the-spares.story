# The Thief alone is told of them.
game werewolf
deal werewolf villager thief villager villager villager villager villager
spare seer witch
stop day 1
expect told 3 informed source=thief
expect not told 1 informed

# A Mason whose fellow is spare is told that there is no other.
game werewolf
deal werewolf mason thief villager villager villager villager villager
spare mason villager
stop day 1
expect told 2 informed source=mason seats=none card=none

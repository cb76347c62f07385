# Two wolves of four do not win while one is the White Wolf.
game werewolf
deal werewolf white-wolf villager villager villager
option first_kill always
night 1: 1 werewolf 3
expect not over

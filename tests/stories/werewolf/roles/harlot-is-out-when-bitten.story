# A bite on the Harlot finds nobody while she is out.
game werewolf
deal werewolf werewolf harlot villager villager villager villager villager
night 1: 3 harlot 4
night 1: 1 werewolf 3
expect dead none

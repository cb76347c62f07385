# An Outcast and a Minion are safe hosts.
game werewolf
deal werewolf werewolf harlot outcast minion villager villager villager
option day_limit 60
night 1: 3 harlot 4
night 2: 3 harlot 5
expect dead none

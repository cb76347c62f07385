# The Detective learns the true card of a Sly Wolf and of an Outcast.
game werewolf
deal werewolf sly-wolf detective outcast villager villager villager villager
option day_limit 60
night 1: 3 detective 2
night 2: 3 detective 4
expect saw 3 2 sly-wolf
expect saw 3 4 outcast
expect not saw 0 2
expect not saw 2 2 outcast

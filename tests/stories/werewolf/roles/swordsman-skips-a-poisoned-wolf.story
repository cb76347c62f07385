# A wolf who dies that same night is not alive at dawn.
game werewolf
deal werewolf witch swordsman werewolf werewolf villager villager villager villager villager
option day_limit 60
night 1: 1 werewolf 3
night 1: 2 poison 4
stop day 2
expect dead 3,4,5

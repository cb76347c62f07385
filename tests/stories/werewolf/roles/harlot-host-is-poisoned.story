# Only a bite on her host kills her.
game werewolf
deal werewolf werewolf harlot witch killer villager villager villager
option day_limit 60
night 1: 3 harlot 6
night 1: 4 poison 6
night 2: 3 harlot 7
night 2: 5 killer 7
expect dead 6,7

# The game ends at once, with no shot.
game werewolf
deal werewolf werewolf angel hunter witch villager villager villager
night 1: 1 werewolf 4
night 1: 5 poison 3
expect winners 3
expect dead 3,4

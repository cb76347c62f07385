# The new Witch has her potions that night.
game werewolf
deal werewolf werewolf thief villager villager villager villager villager
spare witch villager
night 1: 3 thief witch
night 1: 3 poison 1
expect dead 1

# The new wolf hunts that night, and the Seer sees a wolf.
game werewolf
deal werewolf seer thief villager villager villager villager villager
spare werewolf villager
night 1: 3 thief werewolf
night 1: 3 werewolf 4
night 1: 2 seer 3
expect dead 4
expect saw 2 3 werewolf

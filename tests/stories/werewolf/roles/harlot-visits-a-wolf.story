# She dies at a wolf's house, even a Sly Wolf's.
game werewolf
deal werewolf sly-wolf harlot villager villager villager villager villager
night 1: 3 harlot 2
expect dead 3

# The new Hound may join the pack, and hunts that night.
game werewolf
deal werewolf villager thief villager villager villager villager villager
spare hound villager
night 1: 3 thief hound
night 1: 3 hound
night 1: 3 werewolf 4
expect secret 3 werewolf
expect dead 4

# The Hound who chooses the wolves hunts that night, and the Seer sees a wolf.
game werewolf
deal werewolf seer hound villager villager villager villager villager
night 1: 3 hound
night 1: 3 werewolf 4
night 1: 2 seer 3
expect secret 3 werewolf
expect dead 4
expect saw 2 3 werewolf

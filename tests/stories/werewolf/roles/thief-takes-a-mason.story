# The new Mason is one of the Masons.
game werewolf
deal werewolf werewolf thief mason villager villager villager villager
spare mason villager
night 1: 3 thief mason
expect saw 3 4 mason
expect saw 4 3 mason

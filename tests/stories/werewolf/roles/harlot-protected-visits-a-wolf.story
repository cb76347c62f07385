# The Doctor cannot save her from her visit.
game werewolf
deal werewolf werewolf harlot doctor villager villager villager villager
night 1: 3 harlot 1
night 1: 4 doctor 3
expect dead 3

# One who dies together with the chosen player takes nothing.
game werewolf
deal werewolf witch doppelganger seer villager villager villager villager
night 1: 3 doppelganger 4
night 1: 1 werewolf 4
night 1: 2 poison 3
expect secret 3 doppelganger

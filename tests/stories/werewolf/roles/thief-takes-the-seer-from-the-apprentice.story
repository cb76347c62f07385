# A Seer taken from the spares keeps the Apprentice waiting.
game werewolf
deal werewolf werewolf thief apprentice villager villager villager villager
spare seer villager
night 1: 3 thief seer
expect secret 4 apprentice
expect secret 3 seer

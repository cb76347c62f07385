# Nothing kills a player who is spared, and a spared Cursed does not turn.
game werewolf
deal werewolf werewolf witch killer cursed villager villager villager
night 1: 5 ruling spare
night 1: 1 werewolf 5
night 1: 3 poison 5
night 1: 4 killer 5
expect dead none
expect secret 5 cursed

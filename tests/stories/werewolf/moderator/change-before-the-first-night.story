# A wrong deal is put right at once.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
night 1: 4 ruling deal doctor
night 1: 4 doctor 5
night 1: 1 werewolf 5
expect dead none

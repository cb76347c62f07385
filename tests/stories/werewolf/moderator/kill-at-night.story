# At night a kill joins the victims. No protection stops it, and the player still acts.
game werewolf
deal werewolf werewolf seer doctor villager villager villager villager
night 1: 3 ruling kill
night 1: 4 doctor 3
night 1: 3 seer 1
expect told 0 died seat=3 cause=night card=none
expect not told 0 ruled
expect not told 3 ruled
expect saw 3 1 werewolf

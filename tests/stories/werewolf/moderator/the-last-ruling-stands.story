# A kill and a sparing replace each other, and either can be taken back.
game werewolf
deal werewolf werewolf seer villager villager villager villager villager
night 1: 4 ruling kill
night 1: 4 ruling spare
night 1: 5 ruling spare
night 1: 5 ruling kill
night 1: 6 ruling kill
night 1: 6 ruling change doctor
night 1: 6 ruling withdraw
expect dead 5
expect secret 6 villager

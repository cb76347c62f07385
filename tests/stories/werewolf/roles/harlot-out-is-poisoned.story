# Being out does not stop the poison.
game werewolf
deal werewolf werewolf harlot witch villager villager villager villager
night 1: 3 harlot 5
night 1: 4 poison 3
expect dead 3

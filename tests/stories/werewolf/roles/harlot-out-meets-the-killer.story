# Being out does not stop the Killer.
game werewolf
deal werewolf werewolf harlot killer villager villager villager villager
night 1: 3 harlot 5
night 1: 4 killer 3
expect dead 3

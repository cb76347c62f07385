# Any death in the first night will do.
game werewolf
deal werewolf werewolf angel witch villager villager villager villager
night 1: 4 poison 3
expect winners 3

# Leaving in the first night does not win.
game werewolf
deal werewolf werewolf angel villager villager villager villager villager
night 1: 3 leave
stop day 1
expect not over

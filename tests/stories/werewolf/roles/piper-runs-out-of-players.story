# With one player left to charm, there is no second pick.
game werewolf
deal werewolf piper villager villager villager villager
option day_limit 60
night 1: 2 piper 1 3
night 2: 2 piper 4 5
night 3: 2 piper 6 3
expect refused nobody else left to pick

# The White Wolf's own kill is for a wolf.
game werewolf
deal werewolf white-wolf villager villager villager villager villager villager
option day_limit 60
night 2: 2 werewolf 4
night 2: 2 white-wolf 3
expect refused cannot

# Two cards can be swapped, since nobody looks for a winner in between.
game werewolf
deal werewolf seer villager villager villager villager
day 1: 1 ruling change villager
day 1: 3 ruling change werewolf
day 1: 3 ruling kill
expect winners 1,2,4,5,6

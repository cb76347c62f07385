# A Hound who does not choose is a Villager in all but the card.
game werewolf
deal werewolf seer hound villager villager villager villager villager
night 1: 2 seer 3
day 1: 2 nominate 1
day 1: 3 second
day 1: 2,3,4,5,6,7,8 vote yes
expect saw 2 3 not-werewolf
expect winners 2,3,4,5,6,7,8
expect secret 3 hound

"""The headings of the written rules, and the few lines that are spoken where everybody can read them."""

from controller.wording.line import Words

ON_YOUR_PHONE = Words("The rules are on your phone, under How to play.")
MERCIA_IN_SHORT = Words("Your Secret tells you how to win. | Never show it.")
BOX_IN_SHORT = Words("You play your own cards. | I am the Game Master, and the board.")

FOR_SEATS = "For {seats} players. “I” is the table, which runs the game."
FOR_USUAL_SEATS = "For {seats} players, until more join. “I” is the table, which runs the game."
FIXED_DEAL = "The rehearsal's cards"
DEAL_IS_FIXED = "These cards come from --deal. To change them, start the table again."

THE_GAME = "The game"
BY_NIGHT = "By night"
BY_DAY = "By day"
THE_CARDS = "The cards in this game"
WINNING = "How to win"
SECRECY = "Keep it secret"
THE_DEAD = "The dead"
YOUR_PHONE = "Your phone"
ADVICE = "Advice"
ALWAYS_DEALT = "Secrets that are always dealt"
MAYBE_DEALT = "Secrets that may be dealt"
VILLAGERS = "The Villagers"

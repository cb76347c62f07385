"""The headings of the written rules, and the few lines that are spoken where everybody can read them."""

from controller.wording.line import Line
from engine.messages import Message

ON_YOUR_PHONE = Line("The rules are on your phone, under How to play.")
MERCIA_IN_SHORT = Line("Your Secret tells you how to win. | Never show it.")
BOX_IN_SHORT = Line("You play your own cards. | I am the Game Master, and the board.")

FOR_SEATS = Message("For {n} players. “I” is the table, which runs the game.")
FOR_USUAL_SEATS = Message("For {n} players, until more join. “I” is the table, which runs the game.")
FIXED_DEAL = Message("The rehearsal's cards")
DEAL_IS_FIXED = Message("These cards come from --deal. To change them, start the table again.")

THE_GAME = Message("The game")
BY_NIGHT = Message("By night")
BY_DAY = Message("By day")
THE_CARDS = Message("The cards in this game")
WINNING = Message("How to win")
SECRECY = Message("Keep it secret")
THE_DEAD = Message("The dead")
YOUR_PHONE = Message("Your phone")
ADVICE = Message("Advice")
ALWAYS_DEALT = Message("Secrets that are always dealt")
MAYBE_DEALT = Message("Secrets that may be dealt")
VILLAGERS = Message("The Villagers")

"""How a screen presents the boxed game."""

from controller.games.mercia.box import screen_words as words
from controller.games.mercia.screen_words import OPTIONS
from controller.games.mercia.table_view import face
from controller.moderating.pages import Guide

GUIDE = Guide(
    short_title=words.SHORT_TITLE,
    emblem="knight",
    blurb=words.BLURB,
    face=face,
    options=OPTIONS,
    keys=words.KEYS,
    all_night=words.NIGHT,
    knows_cards=False,
)

"""Werewolf's lines under one name, with the classic game's calls, for tests to listen for."""

from controller.games.werewolf.deal_words import SHUFFLE, SHUFFLE_PLAYING_CARDS  # noqa: F401
from controller.games.werewolf.description import *  # noqa: F403
from controller.games.werewolf.descriptions import *  # noqa: F403
from controller.games.werewolf.lobby_words import FEW_SEATS, OPTIONS  # noqa: F401
from controller.games.werewolf.night_news import A_WOLF, NO_WOLF  # noqa: F401
from controller.games.werewolf.night_words import STILL_NIGHT, nightfall  # noqa: F401
from controller.games.werewolf.role_words import RECORDED
from controller.games.werewolf.words import *  # noqa: F403
from controller.games.werewolf.words import ACCUSER_CHOOSES
from controller.wording.seats import RING_KEYS, SCREEN_KEYS  # noqa: F401
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.sides import VILLAGE, WOLVES


def call(kind):
    return RECORDED[SHIPPED.calls[kind].call]


WOLVES_HUNT = WOLVES_HUNT_PODS = call("wolves")
WOLVES_MEET = call("meet")
SEER_LOOKS = SEER_LOOKS_PODS = call("seer")
SEER_SLEEPS = RECORDED[SHIPPED.calls["seer"].sleep]
VILLAGE_WINS, WOLVES_WIN = RECORDED[VILLAGE.victory], RECORDED[WOLVES.victory]
HAS_THE_RING = ACCUSER_CHOOSES

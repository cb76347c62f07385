import random
import string
from dataclasses import replace

import pytest

from hardware.pods import font
from hardware.pods.screen import Screen, pages, render, words

LONG = " ".join(f"word{n}" for n in range(150))
NAMES = tuple(f"Seat {n}" for n in range(1, 17))


def lit(screen):
    pixels = render(screen)
    return {(x, y) for x in range(128) for y in range(64) if pixels[y // 8 * 128 + x] >> y % 8 & 1}


def test_pixels_are_in_the_displays_order():
    assert render(Screen()) == bytes(1024)
    assert lit(Screen(text="|")) == {(4, y) for y in range(11, 19)}


def test_every_ascii_character_has_a_shape_of_its_own():
    letters = string.ascii_letters + string.digits + string.punctuation + "†‡"
    assert font.spell(letters) == letters
    assert len({font.ink(letter) for letter in letters}) == len(letters)


def test_other_characters_fall_back_to_their_nearest():
    assert words(Screen(text="“Łukasz’s” Åse\tZoe\u0308 ß 狼")) == '"Łukasz\'s" Åse Zoë ß ?'


@pytest.mark.parametrize("rest", [{}, {"big": "Wolf"}, {"menu": NAMES}, {"yes": "W" * 9, "no": "W" * 9}])
def test_the_pages_hold_every_word_once_and_are_numbered(rest):
    screen = Screen("Card", text=LONG, **rest)
    count, read = pages(screen), []
    for page in range(count):
        seen = words(replace(screen, page=page)).split()
        assert f"{page + 1}/{count}" in seen
        read += [word for word in seen if word.startswith("word")]
    assert read == LONG.split()
    assert render(replace(screen, page=999)) == render(replace(screen, page=count - 1))


def test_the_cursor_is_always_in_view_and_inverted():
    for cursor, name in enumerate(NAMES):
        screen = Screen("Pick", text="Who?", menu=NAMES, cursor=cursor)
        rows, dots = words(screen).splitlines(), lit(screen)
        assert len(rows) == 6
        assert (80, 11 + 9 * (rows.index(f"> {name}") - 1)) in dots


def test_what_is_too_long_ends_in_an_ellipsis():
    screen = Screen(LONG, LONG, LONG, menu=(LONG,), yes=LONG, no=LONG, arrows=LONG)
    assert words(screen).count("…") == 7


def test_labels_of_eight_letters_are_whole():
    screen = Screen(arrows="Nominate", yes="Nominate", no="Withdraw")
    assert words(screen) == "Left/Right: Nominate\nYes: Nominate  No: Withdraw"


def test_hurry_hides_and_moves_nothing():
    calm = Screen("Night 2", "4 s", text=LONG, menu=NAMES, yes="Choose")
    urgent = replace(calm, hurry=True)
    assert words(urgent).replace("HURRY!  ", "") == words(calm) != words(urgent)
    assert all(y < 10 or x < 2 or x > 125 for x, y in lit(calm) ^ lit(urgent))


def test_nothing_overlaps_or_leaves_the_panel(monkeypatch):
    from hardware.pods import screen as module

    put, taken = module._Canvas.put, {}

    def checked(canvas, ink, x, y):
        assert x >= 0 and y >= 0 and x + ink.width <= 128
        assert not ink.bits & font.block(128, y).bits << 64 - y
        if ink.width and ink != font.block(ink.width, (ink.bits % 2**64).bit_length()):
            assert not taken.get(canvas, 0) & ink.bits << x * 64 + y
            taken[canvas] = taken.get(canvas, 0) | ink.bits << x * 64 + y
        put(canvas, ink, x, y)

    monkeypatch.setattr(module._Canvas, "put", checked)
    chance = random.Random(1)

    def some():
        return "".join(chance.choices("WWmgyi1  \né†狼\x00", k=chance.choice([0, 0, 3, 8, 20, 90])))

    for _ in range(600):
        menu = tuple(some() for _ in range(chance.choice([0, 0, 1, 2, 9])))
        page, cursor, hurry = chance.randint(-1, 9), chance.randint(-1, 9), chance.random() < 0.3
        screen = Screen(some(), some(), some(), some(), page, menu, cursor, some(), some(), some(), hurry)
        assert len(render(screen)) == 1024


def test_cut_text_has_the_same_rows_however_long_it_is():
    short, long = (
        Screen(text=text, menu=tuple("ABCDE"), cut_text=True) for text in ("Few.", "Many words. " * 30)
    )
    assert pages(long) == 1 and words(short).splitlines() == ["Few.", "> A", "B"]
    assert len(words(long).splitlines()) == 5 and words(long).splitlines()[3:] == ["> A", "B"]

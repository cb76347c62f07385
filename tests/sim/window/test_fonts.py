"""Names in any script, on pods and in the window."""

import pygame
import pytest

from hardware.pods import font
from sim.window import fonts
from sim.window.fonts import Type

NAMES = [
    "Nguyễn Thị Hương",
    "Łukasz",
    "Éloïse",
    "İpek Şule",
    "Győző",
    "Фёдор Щука",
    "Їжак Ђорђе",
    "Γιώργος Άννα",
]
ALPHABETS = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "αβγδεζηθικλμνξοπρστυφχψω", "aàáâãäåăąǎ"


@pytest.mark.parametrize("name", NAMES)
def test_latin_cyrillic_and_greek_are_drawn_as_written_with_our_own_fonts(name, no_system_fonts):
    assert font.can_draw(name) and font.spell(name) == name
    assert fonts.can_draw(name)


@pytest.mark.parametrize("alphabet", [*ALPHABETS, *map(str.upper, ALPHABETS)])
def test_no_two_letters_of_an_alphabet_look_alike_on_a_pod(alphabet):
    assert len({font.ink(font.spell(letter)) for letter in alphabet}) == len(alphabet)


def test_what_no_font_has_is_said_to_be_missing(no_system_fonts):
    for name in ("李明", "محمد", "Ada 🐺"):
        assert not font.can_draw(name) and not fonts.can_draw(name)
    assert font.can_draw("Who?")


def test_a_system_font_sets_only_the_words_that_need_it():
    if not fonts.can_draw("李明"):
        pytest.skip("this computer has no Chinese font")
    one, other = (fonts.render(f"{name} wins", Type.PLAIN, 20, (0, 0, 0)) for name in ("李明", "王芳"))
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA"), "boxes are all alike"
    assert one.width == fonts.width("李明", Type.PLAIN, 20) + fonts.width(" wins", Type.PLAIN, 20)

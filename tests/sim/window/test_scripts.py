"""The window and the printer, in a script that the computer may have no font for."""

import pytest

from controller.config.settings import Settings
from controller.languages import Languages
from engine.catalogues import NO_PACKS
from engine.messages import Message
from sim.plan import Plan
from sim.window import fonts
from sim.window.language import NO_FONT
from tests.sim.window.laptop import Laptop

needs_a_font = pytest.mark.skipif(not fonts.can_draw("狼人"), reason="this computer has no Chinese font")


def start_screen(code):
    faults = []

    def script(laptop):
        yield from laptop.look()
        faults.append(laptop.app.lobby.form().fault)

    Laptop(settings=Settings(language=code)).run(script, Plan(), start_screen=True)
    return faults[0]


def test_with_no_font_the_window_is_in_english_and_says_so(no_system_fonts, drawn, caplog):
    assert start_screen("zh") == NO_FONT and "No font" in caplog.text
    assert "Werewolf" in drawn and not any("狼" in text for text in drawn)
    assert start_screen("de") == "" and "Werwolf" in drawn


@needs_a_font
def test_with_one_it_is_in_chinese(drawn):
    assert start_screen("zh") == "" and "狼人杀" in drawn


@needs_a_font
def test_chinese_is_wrapped_between_characters_and_no_line_opens_with_a_stop():
    text = "天黑请闭眼，狼人请睁眼（Ada）。" * 3
    for width in range(90, 300, 20):
        lines = fonts.wrapped(text, fonts.Type.PLAIN, 20, width)
        assert "".join(lines) == text and not any(line[0] in "，。）" for line in lines)
        assert max(fonts.width(line, fonts.Type.PLAIN, 20) for line in lines) <= width


def test_a_french_question_mark_stays_with_its_word():
    assert fonts.wrapped("Qui donc\xa0? Moi", fonts.Type.PLAIN, 20, 1) == ("Qui", "donc\xa0?", "Moi")


def printed(code, *parts):
    pytest.importorskip("reportlab")
    from wolfmoot.printing.document import compose

    return compose(
        parts, "a4", None, NO_PACKS, address="http://10.0.0.2:8080", language=Languages(code).table
    )


def test_with_no_font_the_printed_pages_are_in_english_and_the_host_is_told(no_system_fonts):
    pdf = printed("zh", "join")
    assert pdf.language.text(Message("Yes")) == "Yes"
    assert pdf.warnings == ["No font on this computer has the letters of zh, so the pages are in English."]


def test_a_sign_in_a_translation_is_printed_and_is_no_markup():
    prose = printed("en").prose(Message("<b>Time</b> (<one minute) & <i >so on"), 100, 3)
    assert prose.height > 0


@pytest.mark.parametrize("code", ["de", "es", "fr", pytest.param("zh", marks=needs_a_font)])
@pytest.mark.long
def test_everything_is_printed_whole_in_each_language(code):
    pdf = printed(code, "cards", "tents", "aid", "join", "board", "strip", "cases")
    assert pdf.language.code == code and pdf.warnings == []

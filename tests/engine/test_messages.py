import pytest

from engine.messages import (
    COMMA,
    ENGLISH,
    OR,
    TWO_SENTENCES,
    Language,
    Message,
    for_phones,
    from_json,
    lines,
    listed,
    marked,
    sentences,
    to_json,
)

ACCUSES = Message("{seat} accuses {others}.")
WINS = Message("{who} wins.", plural="{who} win.")


GERMAN = Language(
    "de",
    {
        "Give it to {card}.": "Gib es {card:dative}.",
        "{card} wins.": "{card:the} gewinnt.",
        "Seer": "Seher @the=der Seher\n@dative=dem Seher",
        "Hunter": ("Jäger @dative=dem Jäger", "Jäger @dative=den Jägern"),
        "{list} and {last}": "{list} und {last}",
    },
)


def test_seats_are_numbers_until_they_are_named():
    line = ACCUSES(seat=1, others=[2, 3, 4])
    assert str(line) == "Seat 1 accuses seat 2, seat 3 and seat 4."
    assert str(sentences(line).naming("_abcd".__getitem__)) == "a accuses b, c and d."


def test_a_name_is_never_given_a_capital_or_read_as_a_template():
    assert str(ACCUSES(seat="e.e. {others}", others="x. y")) == "e.e. {others} accuses x. y."


def test_a_cards_own_capitals_stay_at_the_start_of_a_sentence():
    wakes = Message("{card} wakes.")
    assert [str(wakes(card=Message(it))) for it in ("iSpy", "a Seer")] == ["iSpy wakes.", "A Seer wakes."]


def test_braces_in_a_packs_text_stay_as_they_are():
    assert str(Message("Draw {two} | {} [cards] on {who}.")(who=3)) == "Draw {two} | {} [cards] on seat 3."


def test_lists_and_plurals():
    assert [str(listed("abc"[:n])) for n in range(4)] == ["nobody", "a", "a and b", "a, b and c"]
    assert (str(listed("abc", OR)), str(listed("abc", COMMA))) == ("a, b or c", "a, b, c")
    assert [str(WINS(who=seats, n=len(seats))) for seats in ([1], [1, 2])] == [
        "Seat 1 wins.",
        "Seat 1 and seat 2 win.",
    ]


def test_a_translation_can_ask_for_a_form_of_a_card():
    give, seer = Message("Give it to {card}."), Message("Seer")
    assert GERMAN.text(give(card=marked(seer, "a card"))) == "Gib es dem Seher."
    assert GERMAN.text(Message("{card} wins.")(card=seer)) == "Der Seher gewinnt."
    assert GERMAN.text(give(card=Message("Fox"))) == "Gib es Fox."
    assert GERMAN.text(give(card="Ada @dative=Ben")) == "Gib es Ada @dative=Ben."
    assert (GERMAN.text(seer), ENGLISH.text(seer)) == ("Seher", "Seer")


def test_a_list_has_the_form_in_every_item_and_a_plural_has_forms_of_its_own():
    cards = [Message("Hunter"), Message("Hunter", plural="Hunters")(n=2)]
    assert GERMAN.text(Message("Give it to {card}.")(card=cards)) == "Gib es dem Jäger und den Jägern."


def test_a_message_can_ask_for_a_form_of_its_own():
    french = Language("fr", {"{who} chose.": "{who} a choisi. @you={who} avez choisi."})
    chose = Message("{who} chose.")(who="Vous").but(own_form="you")
    assert (french.text(sentences(chose)), ENGLISH.text(chose)) == ("Vous avez choisi.", "Vous chose.")


def test_a_language_without_spaces_has_none_at_a_cut_or_between_sentences():
    chinese = Language(
        "zh", {TWO_SENTENCES.key: "{first}{second}", "[bell] | {who} | wins.": "[bell]|{who}|赢了。"}, "0"
    )
    wins = Message("[bell] | {who} | wins.").but(is_spoken=True)
    assert chinese.text(sentences(wins(who="明"), wins(who="华"))) == "明赢了。华赢了。"


def test_a_value_that_opens_a_spanish_question_has_a_capital():
    spanish = Language("es", {"{seat}?": "Bien. ¿{seat}?", "seat {number}": "silla {number}"})
    assert spanish.text(Message("{seat}?")(seat=3)) == "Bien. ¿Silla 3?"


def test_a_phone_reads_its_own_form():
    text = lines(Message("Press Yes, {seat}.", phones="Tap Ready, {seat}.")(seat=2), for_phones("Keys", ""))
    assert ENGLISH.text(text) == "Press Yes, seat 2.\nKeys"
    assert ENGLISH.text(text, on_phone=True) == "Tap Ready, seat 2."


@pytest.mark.parametrize(
    "text",
    [
        "Ada",
        ACCUSES(seat=1, others=[2, 3]),
        lines(WINS(who=["Ada", "Ben"], n=2), "", Message("Yes", phones="Tap")),
        for_phones(Message("Hold No."), ""),
    ],
)
def test_a_stored_message_reads_the_same(text):
    back = from_json(to_json(text))
    assert [ENGLISH.text(back, phone) for phone in (False, True)] == [
        ENGLISH.text(text, phone) for phone in (False, True)
    ]


def test_a_stored_message_can_still_be_named():
    assert (
        str(from_json(to_json(ACCUSES(seat=1, others=[2, 3]))).naming("_abc".__getitem__))
        == "a accuses b and c."
    )

"""`wolfmoot cards`, read back from what reaches reportlab's canvas."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, starmap

import pytest

from engine.catalogues import NO_PACKS

pytest.importorskip("reportlab")

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from controller.config.packs import load_packs
from controller.games.mercia.printed import mercia_faces
from controller.games.werewolf.printed import werewolf_faces
from engine.mercia.catalogue import SHIPPED
from engine.werewolf.catalogue import SHIPPED as ROLES
from hardware.phones import qr
from hardware.pins import LAMPS
from hardware.strip.layout import THREADING
from tests.controller.werewolf.test_pack_rules import TEAM
from wolfmoot.cli import main
from wolfmoot.printing import cards, string_face
from wolfmoot.printing.document import compose
from wolfmoot.printing.pdf import Pdf

PACK = """
from engine.packs import Secret

class Witch(Secret):
    name = "Witch"
    count = 6
    effect = "Brew <b> & stir."
    goal = "You cannot win."
"""


@pytest.fixture
def printed(monkeypatch):
    """Each line and paragraph as (text, left, bottom, right, top), in millimetres."""
    seen = []
    draw_string, draw_on = Canvas.drawString, Paragraph.drawOn

    def line(canvas, x, y, text):
        box = (x, y, x + canvas.stringWidth(text), y)
        seen.append((text, *(side / mm for side in box)))
        draw_string(canvas, x, y, text)

    def paragraph(self, canvas, x, y):
        box = (x, y, x + max(self.getActualLineWidths0(), default=0), y + self.height)
        seen.append((self.getPlainText(), *(side / mm for side in box)))
        draw_on(self, canvas, x, y)

    monkeypatch.setattr(Canvas, "drawString", line)
    monkeypatch.setattr(Paragraph, "drawOn", paragraph)
    monkeypatch.setattr(Pdf, "emblem", lambda *_: None)
    return seen


@pytest.fixture
def run(tmp_path, capsys):
    def run(*flags, out=tmp_path / "cards.pdf"):
        code = main(["cards", "--out", str(out), "--data", str(tmp_path), *map(str, flags)])
        said = capsys.readouterr()
        return code, said.out + said.err

    return run


def assert_inside_a_card(printed):
    for text, left, bottom, right, top in printed:
        assert left > 3.5 and right < cards.WIDTH - 3.5 and top < -3.5 and bottom > 3.5 - cards.HEIGHT, text
        assert bottom == top or bottom > -80, f"{text} runs into the foot"


def test_the_strings_holes_are_clear_of_each_other_and_within_its_reach():
    holes = [string_face.place_of(lamp) for lamp in THREADING]
    assert sorted(THREADING) == sorted(LAMPS)
    assert min(starmap(math.dist, combinations(holes, 2))) >= string_face.HOLE + 6
    assert max(starmap(math.dist, pairwise(holes))) <= 40


def test_the_whole_thing_is_a_pdf_of_the_right_paper(run, tmp_path):
    code, said = run("--paper", "Letter", "--only", "cards, tents,aid,board,cases")
    assert (code, "Warning" in said) == (0, False)
    content = (tmp_path / "cards.pdf").read_bytes()
    assert content.startswith(b"%PDF-")
    # Thirteen sheets of cards, then ten single pages with a blank between each two.
    assert content.count(b"/MediaBox [ 0 0 612 792 ]") == 26 + 19


def test_every_copy_of_every_card_is_there():
    copies = dict.fromkeys(ROLES, 1) | {"werewolf": 7, "mason": 3, "villager": 15, "sheriff": 1}
    assert Counter(face.id for face in werewolf_faces(NO_PACKS)) == copies
    backs = Counter(str(face.back) for face in mercia_faces(NO_PACKS))
    assert backs == {"Villager": 17, "Secret": 18 + 1, "Ritual": 3, "Item": 5, "Phantom": 4, "Mercia": 1}


def test_every_text_is_whole_and_inside_its_card_with_its_source(printed):
    assert not compose(["cards"], "a4", None, NO_PACKS).warnings
    texts = {text for text, *_ in printed}
    for card in SHIPPED:
        assert {card.name + "†" * card.invented_name, card.effect, card.goal} - {""} <= texts
    for role in ROLES.values():
        assert {role.name, role.effect, role.goal} <= texts
    assert {
        "the rulebook's text",
        "partly the rulebook's",
        "our stand-in",
        "our stand-in, † our name",
    } <= texts
    assert_inside_a_card(printed)


@pytest.mark.parametrize(
    ("effect", "cut"), [("Target a player. " * 55, False), ("W" * 300, False), ("Long words. " * 300, True)]
)
def test_a_packs_long_text_never_overflows(printed, effect, cut):
    pdf = Pdf("a4")
    cards.draw_cards(
        pdf, [replace(werewolf_faces(NO_PACKS)[0], name="The Very Long Name " * 3, effect=effect)]
    )
    assert_inside_a_card(printed)
    assert bool(pdf.warnings) == cut == any(text.endswith("…") for text, *_ in printed)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_lies_behind_its_face_and_all_secrets_share_one(printed, monkeypatch, paper):
    placed = {}

    def note(canvas, name):
        x, y = canvas.absolutePosition(cards.WIDTH / 2 * mm, 0)
        sheet, back = divmod(canvas.getPageNumber() - 1, 2)
        x = canvas._pagesize[0] - x if back else x
        placed.setdefault((sheet, round(x, 1), round(y, 1)), []).append(name)

    monkeypatch.setattr(Canvas, "doForm", note)
    faces = mercia_faces(NO_PACKS)
    cards.draw_cards(Pdf(paper), faces)
    pairs = list(zip(faces, placed.values(), strict=True))
    secret_backs = {back for face, (_, back) in pairs if face.id in {*SHIPPED.secrets, "misinformation"}}
    assert len(secret_backs) == 1
    assert sum(back in secret_backs for _, (_, back) in pairs) == 19


def test_tents_carry_the_names_in_the_settings(run, printed, tmp_path):
    (tmp_path / "settings.toml").write_text(
        'names = ["Ada", "Nguyễn", "\\U00016FE4\\U00016FE1"]', encoding="utf-8"
    )
    code, said = run("--only", "tents")
    texts = Counter(text for text, *_ in printed)
    assert code == 0
    assert [texts[text] for text in ("Ada", "Nguyễn", *map(str, range(1, 17)))] == [2] * 18
    assert "so tent 3 has a line to write on" in said


@pytest.mark.parametrize("game", [[], ["--game", "werewolf"], ["--game", "mercia-box"]])
def test_the_aid_is_one_page_and_two_more_for_werewolfs_roles(run, printed, game):
    assert ("1 A4 page." if "mercia-box" in game else "3 A4 pages.") in run("--only", "aid", *game)[1]
    assert any("With a phone" in text for text, *_ in printed)
    for role in ROLES.values():
        assert any(role.effect in text for text, *_ in printed) == ("mercia-box" not in game)
    assert all(right <= 190.1 and bottom >= -260 for _, _, bottom, right, _ in printed)
    assert any("To nominate" in text for text, *_ in printed) == ("mercia-box" not in game)
    assert any("declare victory" in text for text, *_ in printed) == ("werewolf" not in game)


def test_a_packs_card_is_printed_as_it_is_written(run, printed, tmp_path):
    (tmp_path / "witch.py").write_text(PACK)
    assert run("--game", "mercia", "--only", "cards", "--pack", tmp_path / "witch.py")[0] == 0
    assert {"Witch", "Brew <b> & stir."} <= {text for text, *_ in printed}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--only", "tokens"], "no part called 'tokens'"),
        (["--game", "mercia-box", "--only", "cards"], "the box's own cards"),
        (["--address", "my table"], "such as 192.168.1.20:8080"),
        (["--address", "192.0.2.1:99999"], "such as 192.168.1.20:8080"),
        (["--address", "https://192.0.2.1"], "such as 192.168.1.20:8080"),
        (["--paper", "a3"], "a4"),
    ],
)
def test_bad_flags_are_named(run, tmp_path, flags, cause):
    code, said = run(*flags)
    assert (code, cause in said, list(tmp_path.iterdir())) == (2, True, [])


def test_nothing_but_a_pdf_is_replaced(run, printed, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    for out, cause in ((notes, "not a PDF"), (tmp_path, "not a PDF"), (tmp_path / "no/x.pdf", "no folder")):
        code, said = run("--only", "cases", out=out)
        assert (code, cause in said) == (2, True)
    assert notes.read_text() == "mine"
    assert run("--only", "cases")[0] == run("--only", "board")[0] == 0


def test_a_printed_role_says_what_the_rules_say():
    printed = {face.id: f"{face.effect} {face.goal}" for face in werewolf_faces(NO_PACKS) if face.tagged}
    assert printed == {role.id: role.text for role in ROLES.values()}


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("192.0.2.7", "http://192.0.2.7:8080"),
        ("Table.local:80", "http://table.local"),
        ("http://192.0.2.7:9000/j/123456", "http://192.0.2.7:9000"),
    ],
)
def test_the_join_tent_has_the_address_and_never_an_evenings_code(run, printed, monkeypatch, given, address):
    coded, matrix = [], qr.matrix
    monkeypatch.setattr(qr, "matrix", lambda text: coded.append(text) or matrix(text))
    assert "1 A4 page." in run("--only", "join", "--address", given)[1]
    assert coded == [address] * 2 == [text for text, *_ in printed if "http" in text]


def test_the_join_tent_comes_by_itself_once_phones_are_on(run, printed, tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.phones.addresses.interface_addresses", lambda: own)
    own = ["192.0.2.9"]
    assert "leads to" not in run("--game", "mercia-box")[1]
    (tmp_path / "settings.toml").write_text("[phones]\non = true\nport = 8123")
    assert "leads to http://192.0.2.9:8123." in run("--game", "mercia-box")[1]
    own = []
    assert run("--game", "mercia-box")[0] == 0
    code, said = run("--only", "join")
    assert (code, "on no network" in said) == (2, True)


def test_a_packs_team_is_named_on_its_cards_and_its_goal_is_on_the_aid(tmp_path, printed):
    (tmp_path / "vampires.py").write_text(TEAM)
    compose(["cards", "aid"], "a4", "werewolf", load_packs([str(tmp_path / "vampires.py")]))
    texts = [text for text, *_ in printed]
    assert texts.count("With the Vampires") == 2
    assert "Bride. You have no power. You win when the vampires are half of the living." in texts


@pytest.mark.parametrize(
    ("deck", "settings", "wanted"),
    [
        ("classic", "", {"werewolf": 2, "seer": 1, "villager": 9}),
        ("classic", "[werewolf]\nsheriff = true", {"werewolf": 2, "seer": 1, "villager": 9, "sheriff": 1}),
        ("werewolf,thief", "", {"werewolf": 1, "thief": 1, "villager": 12}),
    ],
)
def test_a_deck_prints_only_its_own_cards(run, tmp_path, monkeypatch, deck, settings, wanted):
    drawn = Counter()
    monkeypatch.setattr(cards, "draw_cards", lambda pdf, faces: drawn.update(face.id for face in faces))
    (tmp_path / "settings.toml").write_text(settings)
    assert run("--deck", deck, "--seats", 12, "--only", "cards,aid")[0] == 0
    assert drawn == wanted

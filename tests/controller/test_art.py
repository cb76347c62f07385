from xml.etree import ElementTree

from controller.art import BACK, DRAWINGS, Tone, emblem, svg
from engine.mercia.catalogue import SHIPPED, TOKEN_TEXTS, TRACK_NAMES
from engine.werewolf.catalogue import SHIPPED as ROLES
from engine.werewolf.own_cards import OWN_IDS


def test_every_card_token_and_track_has_an_emblem_of_its_own():
    wanted = {
        *ROLES,
        *OWN_IDS,
        *(card.id for card in SHIPPED),
        *TOKEN_TEXTS,
        *TRACK_NAMES,
        "sheriff",
        "sun",
        "moon",
        BACK,
    }
    assert wanted <= set(DRAWINGS)
    assert len({emblem(id) for id in [*DRAWINGS, "a-packs-card"]}) == len(DRAWINGS) + 1


def test_every_shape_is_a_polygon_inside_the_unit_square():
    for id in [*DRAWINGS, "a-packs-card"]:
        shapes = emblem(id)
        assert any(shape.tone is Tone.INK for shape in shapes), id
        assert all(len(shape.points) >= 3 for shape in shapes), id
        assert all(0 <= x <= 1 and 0 <= y <= 1 for shape in shapes for x, y in shape.points), id


def test_an_svg_is_small_and_has_every_shape_on_a_tile():
    for id in DRAWINGS:
        tile, *paths = ElementTree.fromstring(svg(id))
        assert tile.tag.endswith("rect") and len(svg(id)) < 20_000, id
        assert sum(path.get("d").count("z") for path in paths) == len(emblem(id)), id

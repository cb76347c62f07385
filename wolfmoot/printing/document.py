"""Puts the parts that were asked for into one PDF."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from controller.games.registry import GAMES, kit_for
from engine.catalogues import Catalogues
from engine.messages import ENGLISH, Language
from wolfmoot.printing import aid, board, cards, string_face, templates, tents
from wolfmoot.printing.pdf import Pdf


def compose(
    parts: Collection[str],
    paper: str,
    game: str | None,
    catalogue: Catalogues,
    names: Sequence[str] = (),
    address: str = "",
    language: Language = ENGLISH,
    wanted: Mapping[str, int] | None = None,
    seats: int = 16,
) -> Pdf:
    """With no `game`, it is for all of them. `address` is where the join tent leads.

    `wanted` is how many of each card to print, if not all. There are tents for `seats`, and for every name.
    """
    pdf = Pdf(paper, language)
    games = [kit_for(each).printed for each in ([game] if game else GAMES)]
    if "cards" in parts:
        faces = [face for each in games if each.faces for face in each.faces(catalogue)]
        if wanted is not None:
            faces = [
                face for face in {it.id: it for it in faces}.values() for _ in range(wanted.get(face.id, 0))
            ]
        cards.draw_cards(pdf, faces)
    aids = [each.aid(catalogue) for each in games] if "aid" in parts else []
    glossaries = [each.glossary for each in aids if each.glossary]
    singles: dict[str, list[Callable[[Pdf], None]]] = {
        "tents": [
            partial(tents.draw_tents, first=seat, names=names)
            for seat in range(1, max(seats, len(names)) + 1, tents.PER_PAGE)
        ],
        "aid": [
            partial(aid.draw_aid, aids=aids),
            *(
                partial(aid.draw_glossary, title=title, cards=page)
                for title, listed in glossaries
                for page in aid.in_pages(listed)
            ),
        ],
        "join": [partial(tents.draw_join_tent, address=address)],
        "board": [board.draw_board],
        "strip": [string_face.draw_face, string_face.draw_underside],
        "cases": [templates.draw_seat_box, templates.draw_pod],
    }
    for draw in (draw for part, pages in singles.items() if part in parts for draw in pages):
        # The cards need duplex, so a blank back keeps each of these on a sheet of its own.
        if "cards" in parts and pdf.pages % 2:
            with pdf.page(0, 0):
                pass
        with pdf.page(*board.SIZE):
            draw(pdf)
    return pdf

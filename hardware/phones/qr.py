"""QR codes. segno is loaded only when one is wanted."""

import io
from functools import lru_cache

Matrix = tuple[tuple[bool, ...], ...]


@lru_cache(maxsize=8)
def matrix(text: str) -> Matrix:
    """Rows of modules, True for dark, in the smallest code that holds the text. It has no margin."""
    import segno

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(text, error="l").matrix)


def for_terminal(text: str, margin: int, in_ascii: bool = False) -> list[str]:
    """Lines with ink for dark. segno's own `terminal` puts ink for light, and so needs a dark ground."""
    import segno

    rows = list(segno.make_qr(text, error="l").matrix_iter(border=margin))
    rows.append(rows[0])  # A code has an odd number of rows.
    if in_ascii:
        return ["".join("##" if dark else "  " for dark in row) for row in rows]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(" ▄▀█"[2 * top + low] for top, low in zip(*pair, strict=True)) for pair in pairs]


def svg(text: str) -> bytes:
    """Black on white, with its margin."""
    import segno

    file = io.BytesIO()
    segno.make_qr(text, error="l").save(file, "svg", light="#fff", xmldecl=False, omitsize=True)
    # Smoothed edges would leave a pale seam between rows.
    return file.getvalue().replace(b"<svg", b'<svg shape-rendering="crispEdges"')

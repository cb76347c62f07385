"""QR codes. segno is loaded only when one is wanted."""

import io
from functools import lru_cache

Matrix = tuple[tuple[bool, ...], ...]

# The light margin that the standard asks for, in modules.
QUIET_ZONE = 4


@lru_cache(maxsize=8)
def matrix(text: str) -> Matrix:
    """Rows of modules, True for dark, in the smallest code that holds the text. It has no margin."""
    import segno

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(text, error="l").matrix)


def svg(text: str) -> bytes:
    """Black on white, with its margin."""
    import segno

    file = io.BytesIO()
    segno.make_qr(text, error="l").save(file, "svg", light="#fff", xmldecl=False, omitsize=True)
    # Smoothed edges would leave a pale seam between rows.
    return file.getvalue().replace(b"<svg", b'<svg shape-rendering="crispEdges"')

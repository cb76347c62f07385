"""A Sheet that writes SVG, the same to the byte on every machine, so that a test can compare it."""

from collections.abc import Sequence
from html import escape

from engine.messages import Text
from wolfmoot.printing.sheet import INK, PLAIN, WHITE, Anchor, Point, Sheet, Style, solid


class Svg(Sheet):
    def __init__(self, width: float, height: float, true_size: bool = False) -> None:
        unit, font = (
            ("mm", "Times, Liberation Serif, serif") if true_size else ("", "Helvetica, Arial, sans-serif")
        )
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}" '
            f'viewBox="0 0 {width} {height}" font-family="{font}" stroke-linejoin="round">'
        ]
        self.box(0, 0, width, height, solid(WHITE))

    def path(self, points: Sequence[Point], style: Style = PLAIN, closed: bool = False) -> None:
        corners = " ".join(f"{_number(x)},{_number(y)}" for x, y in points)
        self._lines.append(f'<{"polygon" if closed else "polyline"} points="{corners}" {_paint(style)}/>')

    def circle(self, x: float, y: float, radius: float, style: Style = PLAIN) -> None:
        self._lines.append(
            f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}" {_paint(style)}/>'
        )

    def text(
        self,
        x: float,
        y: float,
        text: Text,
        size: float,
        anchor: Anchor = "middle",
        colour: str = INK,
        bold: bool = False,
    ) -> None:
        weight = ' font-weight="bold"' if bold else ""
        self._lines.append(
            f'<text x="{_number(x)}" y="{_number(y + size * 0.35)}" font-size="{size}" '
            f'text-anchor="{anchor}" fill="{colour}"{weight}>{escape(str(text), quote=False)}</text>'
        )

    def __str__(self) -> str:
        return "\n".join([*self._lines, "</svg>\n"])


def _number(value: float) -> str:
    # The nudge keeps a sine's last bit, which differs between machines, from deciding the rounding.
    return f"{round(value + 1e-6, 2) + 0:g}"


def _paint(style: Style) -> str:
    paint = f'fill="{style.fill or "none"}"'
    if style.stroke:
        paint += f' stroke="{style.stroke}" stroke-width="{style.width}"'
    return paint + (f' stroke-dasharray="{_number(style.width * 5)}"' if style.dashed else "")

import pytest

from sim.window import fonts
from sim.window.draw.canvas import Canvas


@pytest.fixture(autouse=True)
def dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # Decoding the clips would take half of these tests' time, and the speaker's own tests do it.
    monkeypatch.setattr("hardware.speaker._decode", lambda clip: b"")


@pytest.fixture
def drawn(monkeypatch):
    """Every line of text that the canvas lays out, before any is cut to fit."""
    lines, draw = set(), Canvas.text

    def text(canvas, text, *where, **how):
        lines.add(canvas.language.text(text))
        draw(canvas, text, *where, **how)

    monkeypatch.setattr(Canvas, "text", text)
    return lines


@pytest.fixture
def no_system_fonts(monkeypatch):
    def forget():
        for cached in (fonts.can_draw, fonts._runs, fonts._file_for):
            cached.cache_clear()

    monkeypatch.setattr(fonts, "_system_fonts", list)
    monkeypatch.setattr(fonts, "_served", {})
    forget()
    yield
    forget()

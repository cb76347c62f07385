"""Every reader of people's files, on seeded noise."""

import random
from pathlib import Path

import pytest

from controller.config import settings, tag_list
from controller.config.textfile import read_text
from engine.errors import BadInput
from engine.story.parser import parse

LIMIT = 256 * 1024
ROOT = Path(__file__).parents[2]
KNOWN = {"werewolf/seer": 1, "werewolf/villager": 13}
READERS = {
    "settings": lambda path: settings.load_settings(path.parent),
    "tags": lambda path: tag_list.import_tags(path, KNOWN),
    "story": lambda path: parse(read_text(path, LIMIT, "story")),
}
SAMPLES = {
    "settings": settings.EXAMPLE.read_text(encoding="utf-8").replace("\n# ", "\n").replace("\n\n", "\n#\n"),
    "tags": 'uid,card,copy\n04:A3:1B:2C,seer,1\n"4,163,27,45",villager,2\n19916336786,villager\n',
    "story": (ROOT / "tests/stories/werewolf/village-wins.story").read_text(encoding="utf-8"),
}
SAMPLES["settings"] = "\n".join(
    it for it in SAMPLES["settings"].split("\n") if " = " in it[:25] or it[:1] == "["
)
PIECES = [*"\"'“”‘’[]{}(),;:.=#\\ \t\n-x0٣²\x1b", "9" * 5000, "0x" + "f" * 5000, "1e999", "nan", '"""', "[]"]


def read(reader, folder, text):
    path = folder / settings.FILE_NAME
    path.write_bytes(text.encode())
    try:
        READERS[reader](path)
    except BadInput as fault:
        return str(fault)
    return ""


@pytest.mark.parametrize("reader", SAMPLES)
def test_noise_is_read_or_refused(tmp_path, reader):
    assert read(reader, tmp_path, SAMPLES[reader]) == ""
    rng, refused = random.Random(15), 0
    for _ in range(300):
        text = SAMPLES[reader]
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(PIECES) * rng.choice((1, 1, 2, 9)) + text[at + rng.randint(0, 4) :]
        refused += bool(read(reader, tmp_path, text))
    assert 0 < refused < 300

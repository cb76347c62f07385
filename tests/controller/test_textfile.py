import io
import os
import zipfile

import pytest

from controller.config.textfile import read_text
from engine.errors import BadInput

TEXT = "name Zoë’s €\nsecond line\n"
# Detectors that go by statistics misread several of these.
NAMES = [
    "Zoë",
    "José",
    "Łukasz",
    "Søren",
    "李雷",
    "一二",
    "Āa",
    "O’Neil",
    "É Ò",
    "Ben–€5",
    "إريتريا",
    "Ольга",
    "🐺",
]
SHAPES = [
    'names=["{}"]',
    "names = [“{}”]\n",
    '# {}\ntable = "pods"',
    "{}\nuid,card\n04a31b2c,seer\n",
    '# coding: cp1252\nAUTHOR = "{}"\n',
]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "f").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(tmp_path / "f", 1000, "story") == TEXT


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        *((encoding, "") for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")),
        *((encoding, "\ufeff") for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
    ],
)
def test_no_file_is_too_short_or_too_foreign_to_be_read_exactly(tmp_path, encoding, mark):
    for text in ["", *(shape.format(name) for shape in SHAPES for name in NAMES)]:
        try:
            data = (mark + text).encode(encoding)
        except UnicodeEncodeError:
            continue
        (tmp_path / "f").write_bytes(data)
        assert read_text(tmp_path / "f", 1024, "story") == text


def a_zip_file():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as book:
        book.writestr(zipfile.ZipInfo("sheet1.xml"), "<c>04a31b2c</c>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * 1025, "too large: the limit is 1 KiB"),
        (a_zip_file(), "a spreadsheet"),
        (b"{\\rtf1 hello}", "rich text"),
        (b"some\0bytes here", "not a text file"),
        ("\ufeffZoë, ".encode() + "José".encode("cp1252"), "damaged"),
        (b"Zo\x81 in a code page of DOS", "save it as UTF-8"),
        ("cut short".encode("utf-16")[:-1], "save it as UTF-8"),
    ],
)
def test_what_is_not_text_is_named(tmp_path, data, cause):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        read_text(tmp_path / "f", 1024, "story")


def test_what_is_not_a_file_is_named(tmp_path):
    causes = {tmp_path: "a folder", tmp_path / "gone": "does not exist"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        causes[tmp_path / "pipe"] = "a device or a pipe"
    for path, cause in causes.items():
        with pytest.raises(BadInput, match=f"the story .* {cause}"):
            read_text(path, 1024, "story")

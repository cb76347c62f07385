"""Every link, picture and anchor in the manual leads somewhere, and the README lists every page."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.token import Token

from tests.manual.finding import MANUAL, README, ROOT


def tokens_in(page: Path) -> list[Token]:
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_in(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each link or picture that stays within the repository."""
    for block in tokens_in(page):
        for token in (block, *(block.children or ())):
            addresses = [token.attrs[name] for name in ("href", "src") if name in token.attrs]
            if token.type.startswith("html"):
                addresses += re.findall(r'(?:href|src)="(.*?)"', token.content)
            for url in map(urlsplit, addresses):
                if not url.scheme:
                    target = page.parent / unquote(url.path) if url.path else page
                    yield target.resolve(), unquote(url.fragment)


def anchors_in(page: Path) -> Iterator[str]:
    """As GitHub makes them from the headings. It numbers a heading that is repeated."""
    seen = Counter()
    for opening, heading in pairwise(tokens_in(page)):
        if opening.type == "heading_open":
            words = "".join(token.content for token in heading.children)
            anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def broken_links(page: Path) -> list[str]:
    return [
        f"{target.name}#{anchor}" if anchor else target.name
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_links_resolve(page):
    assert broken_links(page) == []


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links_in(README)}
    assert [page for page in MANUAL if page != README and page.resolve() not in linked] == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `[pod's]` lamp\n\n## Twice\n\n## Twice\n\n```sh\n# Comment\n[code](code.md)\n```\n\n"
        "[a](#the-pods-lamp) [b](page.md#twice-1) [c](https://example.com/#x) [d\ne](#comment)\n\n"
        '| [f](gone.md) |\n|---|\n| ![g](gone.png) |\n\n<img src="gone.svg">\n',
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#comment", "gone.md", "gone.png", "gone.svg"]

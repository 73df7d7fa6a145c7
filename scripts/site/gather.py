"""Copies the manual into the folder given, and rewrites the links that differ between repository and site."""

import os
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "bench/README.md", "corpus/README.md"]
# The address of the repository's files. Without it, a link to one that the site lacks becomes plain text.
SOURCE = os.environ.get("NARD_SOURCE_URL")


def rewrite(page: Path, folder: Path) -> None:
    def to_source(link: re.Match[str]) -> str:
        path = os.path.relpath(page.parent / link[2], folder)
        if (folder / path).is_file() or not (ROOT / path).exists():
            return link[0]
        return f"[{link[1]}]({SOURCE}/{path})" if SOURCE else link[1]

    text = re.sub(r"\[([^][]+)\]\(([^)#: ]+)\)", to_source, page.read_text("utf-8"))
    # docs/api.md names the reference's pages without linking to them, since the repository has none.
    text = re.sub(r"`manual/(reference/.+?)`", r'<a href="../\1">\g<0></a>', text)
    page.write_text(text, "utf-8")


def main(folder: Path) -> None:
    shutil.copytree(ROOT / "docs", folder / "docs")
    for name in PAGES:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for page in folder.rglob("*.md"):
        rewrite(page, folder)


main(Path(sys.argv[1]))

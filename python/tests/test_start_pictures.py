"""The rules page shows every game's start as the library draws it today."""

import runpy

from support import ROOT


def test_the_pictures_are_fresh_and_name_their_games():
    script = runpy.run_path(str(ROOT / "scripts/start_pictures.py"))
    pictures, page = script["pictures"](), (ROOT / "docs/rules.md").read_text("utf-8")
    stored = {path.stem: path.read_text("utf-8") for path in script["FOLDER"].iterdir()}
    assert stored == {name: script["picture"](name) for name in pictures}, "run scripts/start_pictures.py"
    for name, presets in pictures.items():
        (row,) = (line for line in page.splitlines() if f"images/starts/{name}.svg" in line)
        assert all(f"`{preset}`" in row for preset in presets)

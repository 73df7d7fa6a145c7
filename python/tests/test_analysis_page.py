"""The analysis page in Chromium, at a phone's size."""

import re
import shutil

import nard
import pytest
from support import ROOT, play_turns

pytestmark = pytest.mark.needs

CLEAN = (ROOT / "core/tests/golden/clean.mat").read_text()
BOT = nard.Bot("advanced")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or "chromium")


@pytest.fixture
def show(browser, tmp_path):
    """Opens an analysis, and fails the test if the page reports a fault or asks for another file."""
    context = browser.new_context(
        viewport={"width": 390, "height": 844}, permissions=["clipboard-read", "clipboard-write"]
    )
    page, path, faults = context.new_page(), tmp_path / "page.html", []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def show(analysis):
        path.write_text(analysis.to_html(), encoding="utf-8")
        page.goto(path.as_uri())
        page.locator(".viewer").scroll_into_view_if_needed()
        page.wait_for_selector(".games")
        return page

    yield show
    context.close()
    assert not faults


def test_it_steps_through_every_decision_and_copies_its_identifier(show):
    analysis = nard.analyse(nard.Record.read(CLEAN), BOT)
    page, seen = show(analysis), []
    page.select_option(".games", index=1)
    page.select_option(".games", index=0)
    while not seen or page.is_enabled(".next"):
        if seen:
            page.keyboard.press("ArrowRight")
        if page.locator(".played").count():
            seen.append(page.text_content(".identifier"))
    assert seen == [it.situation.xgid() for game in analysis.games for it in game.decisions]

    _, worst = analysis.mistakes("white")[0]
    page.click(".worst .row")
    page.wait_for_selector(f".mover :text('{worst.loss:.3f}')")
    page.click(".copy")
    page.wait_for_selector(".copy:text('Copied')")
    assert page.evaluate("navigator.clipboard.readText()") == worst.situation.xgid()


def test_a_click_on_a_candidate_draws_it(show):
    analysis = nard.analyse(nard.Record.read(CLEAN), BOT)
    page, candidates = show(analysis), analysis.games[0].decisions[0].candidates
    page.evaluate("location.hash = 'm1g1t1play'")
    page.wait_for_selector(".mover :text('1')")
    assert page.locator(".choices button").all_text_contents() == [str(it.play) for it in candidates]
    assert f"{abs(candidates[0].cubeful):.3f}" in page.text_content(".choices td:nth-child(2)")
    arrows = page.inner_html(".picture")
    page.click(".choices tr:nth-child(2)")
    assert page.locator(".arrow").count() == 2 and page.inner_html(".picture") != arrows


@pytest.mark.parametrize("rules", ["long-nardy", "nardshir", "plakoto", "nard", "hypergammon"])
def test_the_men_stand_where_the_library_draws_them(show, rules):
    analysis = nard.analyse(play_turns(nard.Game(rules, seed=2), 40), BOT)
    page, last = show(analysis), analysis.games[0].decisions[-1]
    page.evaluate(f"location.hash = 'm1g1t{last.turn}{last.kind}'")
    page.wait_for_selector(f".identifier:text('{last.situation.identifier()}')")

    def men(picture, pattern):
        """Each man's colour and place, from the middle of the board."""
        width, height = map(int, re.search(r'viewBox="0 0 (\d+) (\d+)"', picture).groups())
        sides = re.findall(r'<g class="(white|black)"(.*?)</g>', picture)[:2]
        return {
            (side, int(x) - width // 2, int(y) - height // 2)
            for side, it in sides
            for x, y in re.findall(pattern, it)
        }

    pattern = r'cx="(\d+)" cy="(\d+)" r="20"'
    expected = men(last.situation.svg(viewer="white"), pattern)
    assert expected and men(page.inner_html(".picture"), pattern) == expected


def test_names_stay_text_and_nothing_is_wider_than_a_phone(show):
    name = '</script><script>document.body.remove()</script><img src="x">' + "W" * 40
    page = show(nard.analyse(nard.Record.read(CLEAN.replace("Ani", name)), BOT))
    assert page.text_content("h1 bdi") == page.text_content(".player bdi") == name
    assert page.evaluate(
        "[document.scripts.length, document.images.length, document.documentElement.scrollWidth]"
    ) == [1, 0, 390]
    heights = page.eval_on_selector_all(".ratings > * > *", "all => all.map(it => it.offsetHeight)")
    assert len(heights) == 16 and max(heights) < 30


def test_choosing_black_shows_his_worst_decision_in_his_own_numbers(show):
    analysis = nard.analyse(nard.Record.read(CLEAN), BOT)
    page, mistakes = show(analysis), [it for _, it in analysis.mistakes("black")]
    page.click(".player >> nth=1")
    assert page.text_content(".identifier") == mistakes[0].situation.xgid()
    assert [it[-5:] for it in page.locator(".worst .grade").all_text_contents()] == [
        f"{it.loss:.3f}" for it in mistakes[:5]
    ]
    assert "Boris" in page.text_content(".viewer figcaption")
    page.evaluate("location.hash = 'm1g1t2play'")
    page.wait_for_selector(".mover :text('2')")
    numbers = {it.text_content(): it.get_attribute("x") for it in page.locator(".number").all()}
    origins = {it.get_attribute("d")[1:].split()[0] for it in page.locator(".arrow path").all()}
    assert origins == {numbers["24"], numbers["13"]}


def test_a_game_with_no_move_says_so(show):
    assert show(nard.analyse(nard.Game(), BOT)).is_visible(".nothing")

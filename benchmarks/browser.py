"""Tables, previews, chapters, search and the play aids on a phone's screen, with the CPU slowed four times."""

import argparse
import json
import statistics
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.corpus import CONFIG, made_up, write
from benchmarks.measuring import chromium, hardware, print_header, print_row, seconds, verdict
from benchmarks.peers import TOOLS

# Milliseconds: to open a page, and to answer a sort, a filter or a tap.
_MOST_TO_OPEN, _MOST_TO_ANSWER = 500, 100
_ROWS, _LINKS, _CONDITIONS = 2500, 8000, 200
# The longest table that is laid out all at once, and the sizes of a long chapter, a character and a fight.
_FEW_ROWS, _SECTIONS, _HELD, _COMBATANTS = 100, 100, 40, 20
_RULES = made_up(_ROWS)
# Runs the action, waits until the selector matches, and gives the time at which the next frame is done.
_TIMED = """async ([action, done]) => {
  const $ = (selector) => document.querySelector(selector);
  const type = (input, text) => { input.value = text; input.dispatchEvent(new Event("input", {bubbles: true})); };
  const tap = (link) => { link.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"})); link.click(); };
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = action ? performance.now() : 0;
  eval(action);
  while (!$(done)) await frame();
  await frame();
  return performance.now() - start;
}"""
_LARGEST_PAINT = """() => new Promise((resolve) => {
  const observer = new PerformanceObserver((found) => resolve(found.getEntries().at(-1).startTime));
  observer.observe({type: "largest-contentful-paint", buffered: true});
})"""
# Milliseconds. Each new window of Chromium loads pages for its own controls, which compete with ours for the CPU.
_WINDOW_STARTS_WITHIN = 1200
# For each page, its steps: a label, an action (none for opening the page), and what shows that it is done.
_STEPS = {
    "empty.html": [("Open an empty page: the browser's own share", "", "body")],
    "game/conditions/state-1.html": [("Open a rule", "", ".rb-toast")],
    "game/feats/index.html?sort=level": [
        (f"Open a sorted table of {_ROWS:,} rows", "", "th:nth-child(2)[aria-sort]"),
        ("Sort it", "$('th:nth-child(4) button').click()", "th:nth-child(4)[aria-sort]"),
        ("Filter it", "type($('[data-part=q]'), 'd6')", "tbody"),
    ],
    "game/notes/links.html": [
        (f"Open a page of {_LINKS:,} links", "", ".rb-toast"),
        ("Tap a link for its preview", "tap($('article a[data-rule]'))", ".rb-preview .rb-card-body"),
    ],
    "game/tracker.html?on=state-8": [
        (f"Open the tracker with {_CONDITIONS} conditions", "", "#active a"),
        ("Find one", "type($('article input[type=search]'), 'state 19')", "article input[type=checkbox]:not(:checked)"),
        ("Tick it", "$('article input[type=checkbox]:not(:checked)').click()", "#active a"),
    ],
    "game/planner.html": [
        (f"Open the planner with {_ROWS:,} feats", "", "#now"),
        ("Enter a score", "type($('article input[inputmode], article input[type=number]'), '15')", "#now"),
    ],
    "book/gear/index.html": [
        (f"Open a table of {_FEW_ROWS} rows", "", "th button"),
        ("Sort it", "$('th:nth-child(4) button').click()", "th:nth-child(4)[aria-sort]"),
        ("Open its filters", "$('[data-part=filters]').click()", ".rb-filters"),
    ],
    "book/chapters/long.html": [
        (f"Open a chapter of {_SECTIONS} sections", "", ".rb-toast"),
        ("Open search", "$('.rb-search-box').click()", "dialog[open]:not([style])"),
        ("Search for a name", f"type($('dialog input'), '{_RULES[-1].name}')", ".rb-results a"),
    ],
    "game/my-character.html?have=" + ",".join(f"feats/{rule.slug}" for rule in _RULES[:_HELD]): [
        (f"Open a character with {_HELD} rules", "", ".rb-pinned:first-child .rb-card-body"),
        ("Remove one", "$('.rb-pinned .rb-controls button').click()", ".rb-bar > :enabled"),
    ],
    "game/tracker.html?" + "&".join(f"on.Foe{number}=state-{number}" for number in range(_COMBATANTS)): [
        (f"Open a fight of {_COMBATANTS}", "", ".rb-combatant"),
        ("Pass the turn", "$('.rb-bar .rb-primary').click()", "#combatants [aria-current]"),
    ],
}


def _write_binder(folder: Path) -> None:
    rules = _RULES
    feats = [
        {"name": rule.name, **rule.fields, "text": rule.linked_text(rules, "[[{name}]]")}
        | {"requires": [f"Dex {10 + number % 8}", *([rules[number // 3].name] if number > 2 else [])]}
        for number, rule in enumerate(rules)
    ]
    conditions = [
        {"name": f"State {number}", "implies": [f"State {number // 2}"] if number > 0 else []}
        | {"modifiers": [{"target": f"skill {number % 9}", "value": "-2"}]}
        for number in range(_CONDITIONS)
    ]
    links = [f"- [[{rules[number % _ROWS].name}]]\n" for number in range(_LINKS)]
    write(folder / "mkdocs.yml", CONFIG)
    write(folder / "content/game/ruleset.yml", "title: Game")
    write(folder / "content/game/kinds.yml", "conditions: {tracker: true}")
    write(folder / "content/game/feats.yml", json.dumps(feats))
    write(folder / "content/game/conditions.yml", json.dumps(conditions))
    write(folder / "content/game/notes/links.md", "".join(links))
    gear = [{"name": rule.name, **rule.fields} for rule in rules[-_FEW_ROWS:]]
    sections = [f"## {rule.name}\n\n{rule.linked_text(rules, '{name}')}\n\n" for rule in rules[-_SECTIONS:]]
    write(folder / "content/book/ruleset.yml", "title: Book")
    write(folder / "content/book/gear.yml", json.dumps(gear))
    write(folder / "content/book/chapters/long.md", "".join(sections))


class _Times(NamedTuple):
    """Milliseconds: for each step, and until the page's largest text in view was painted."""

    steps: list[float]
    painted: float


def _visit(browser: Browser, url: str, steps: list[tuple[str, str, str]], *, is_at_rest: bool) -> _Times:
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, times, painted = context.new_page(), [], 0.0
        if is_at_rest:
            page.wait_for_timeout(_WINDOW_STARTS_WITHIN)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url, wait_until="commit")
        for _, action, done in steps:
            times.append(page.evaluate(_TIMED, [action, done]))
            page.wait_for_timeout(700)
            painted = painted or page.evaluate(_LARGEST_PAINT)
    return _Times(times, painted)


def _judged(times: Iterable[float], most: int) -> str:
    taken = statistics.median(times)
    return f"{taken:,.0f} ms: {verdict(taken <= most)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    print(hardware())
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        _write_binder(Path(folder))
        seconds(TOOLS["rulebinder"].commands(), Path(folder))
        write(Path(folder, "site/empty.html"), "<!doctype html><p>Nothing")
        print_header("Step", "Goal", "In a window that is starting", "In a window at rest", "Largest paint, at rest")
        for page, steps in _STEPS.items():
            visit = partial(_visit, browser, f"{Path(folder).as_uri()}/site/{page}", steps)
            runs = [(visit(is_at_rest=False), visit(is_at_rest=True)) for _ in range(args.runs)]
            for number, (label, action, _) in enumerate(steps):
                most = _MOST_TO_ANSWER if action else _MOST_TO_OPEN
                times = [_judged((it.steps[number] for it in visits), most) for visits in zip(*runs, strict=True)]
                painted = "" if action else _judged((at_rest.painted for _, at_rest in runs), most)
                print_row(label, f"{most} ms", *times, painted)


if __name__ == "__main__":
    main()

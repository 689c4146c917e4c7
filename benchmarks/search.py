"""Search in Chromium with a cold cache, beside Pagefind and Material's search."""

import argparse
import contextlib
import functools
import http.server
import random
import statistics
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, TimeoutError

from benchmarks.corpus import Rule, made_up, write
from benchmarks.measuring import chromium, hardware, print_header, print_row, seconds
from benchmarks.peers import TOOLS, versions

# Pagefind at its quickest: its API on a bare page, with no delay after a key, showing each result as it arrives.
_PAGEFIND_PAGE = """\
<!doctype html><html lang="en"><meta charset="utf-8"><input><div id="found"></div><script>
const input = document.querySelector("input");
let engine, turn = 0;
addEventListener("keydown", (event) => {
  if (event.key !== "/") return;
  event.preventDefault();
  input.focus();
  engine = import("/pagefind/pagefind.js").then((pagefind) => (pagefind.init(), pagefind));
});
input.oninput = async () => {
  const mine = ++turn, pagefind = await engine;
  if (mine !== turn) return;
  const { results } = await pagefind.search(input.value);
  if (mine !== turn) return;
  if (!results.length) found.replaceChildren();
  for (const [place, loading] of results.slice(0, 8).map((result) => result.data()).entries()) {
    const { url, meta, excerpt } = await loading;
    if (mine !== turn) return;
    if (!place) found.replaceChildren();
    found.insertAdjacentHTML("beforeend", `<a href="${url}">${meta.title} ${excerpt}</a>`);
  }
};
</script></html>
"""
# Notes when each key went down, and each time that the list of results changed.
_WATCH = """([list, wanted]) => {
  const seen = (window.seen = { keys: [], answers: [], right: null });
  addEventListener("keydown", (event) => seen.keys.push(event.timeStamp), true);
  new MutationObserver((changes) => {
    const first = document.querySelector(`${list} a`);
    if (!first || !changes.some(({ target }) => target.closest(list))) return;
    seen.answers.push(performance.now());
    if (first.pathname.endsWith(wanted)) seen.right ??= performance.now();
  }).observe(document.body, { childList: true, subtree: true });
}"""
_SEARCH_FILES = ("search", "pagefind", "lunr")
_TYPING_PAUSE_MS = 150
_SETTLING_MS = 5000
_REACHING_MS = 300


class Engine(NamedTuple):
    tool: str
    page: str
    results: str


ENGINES = {
    "rulebinder": Engine("rulebinder", "game/index.html", ".rb-results"),
    "Pagefind": Engine("Hugo + Pagefind", "find.html", "#found"),
    "Material": Engine("Material", "index.html", ".md-search-result__list"),
}


class Trial(NamedTuple):
    """A time is None if the right rule never came first."""

    from_opening: float | None
    from_first_letter: float | None
    kilobytes: float
    later: list[float]
    later_kilobytes: float


class _Handler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextlib.contextmanager
def _served(site: Path) -> Iterator[str]:
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Handler, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def _site(engine: Engine, rules: list[Rule], work: Path) -> Path:
    """A peer's site is built once. Ours is built every time, as it is what changes."""
    folder = work / f"{engine.tool.split()[0]}-{len(rules)}"
    if engine.tool == "rulebinder" or not (folder / "site/find.html").exists():
        TOOLS[engine.tool].write(rules, folder)
        seconds(TOOLS[engine.tool].commands(), folder)
        if engine.tool != "rulebinder":
            write(folder / "site/find.html", _PAGEFIND_PAGE)
    return folder / "site"


def _type(page: Page, engine: Engine, rule: Rule, before: str = "", pause: int = 0) -> dict[str, list[float]]:
    page.evaluate(_WATCH, [engine.results, f"/{rule.kind}/{rule.slug}.html"])
    if before:
        page.keyboard.press(before)
    page.keyboard.type(rule.name.lower(), delay=pause)
    page.wait_for_function("seen.answers.length", timeout=120_000)
    with contextlib.suppress(TimeoutError):
        page.wait_for_function("seen.right", timeout=_SETTLING_MS, polling=50)
    page.wait_for_timeout(300)
    seen: dict[str, list[float]] = page.evaluate("({...seen, right: seen.right ? [seen.right] : []})")
    return seen


def _time_to_right(seen: dict[str, list[float]]) -> float | None:
    return seen["right"][0] - seen["keys"][0] if seen["right"] else None


def _after_reaching(browser: Browser, root: str, engine: Engine, rule: Rule) -> float | None:
    """Opens search, and types only after the moment that a thumb takes to reach the first letter."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(root + engine.page)
        page.keyboard.press("/")
        page.wait_for_timeout(_REACHING_MS)
        return _time_to_right(_type(page, engine, rule))


def _trial(browser: Browser, root: str, engine: Engine, first: Rule, second: Rule) -> Trial:
    """Opens search and types one name at full speed, then types another over it at a person's."""
    sizes: list[int] = []
    with browser.new_context() as context:
        context.on(
            "response",
            lambda response: sizes.append(
                int(response.headers.get("content-length", 0)) * any(word in response.url for word in _SEARCH_FILES)
            ),
        )
        page = context.new_page()
        page.goto(root + engine.page)
        page.wait_for_timeout(300)
        cold = _type(page, engine, first, "/")
        loaded = sum(sizes)
        warm = _type(page, engine, second, "ControlOrMeta+a", _TYPING_PAUSE_MS)
    keys = warm["keys"][-len(second.name) :]
    later = [next((at - key for at in warm["answers"] if at > key), None) for key in keys]
    times = _time_to_right(cold), _after_reaching(browser, root, engine, first)
    return Trial(*times, loaded / 1000, [ms for ms in later if ms is not None], (sum(sizes) - loaded) / 1000)


def _median_time(times: list[float | None]) -> str:
    found = [ms for ms in times if ms is not None]
    return f"{statistics.median(found):,.0f} ms" if found else "never"


def _print_trials(size: int, name: str, trials: list[Trial]) -> None:
    later = sorted(ms for trial in trials for ms in trial.later)
    print_row(
        f"{size:,}",
        name,
        f"{sum(trial.from_opening is not None for trial in trials)} of {len(trials)}",
        _median_time([trial.from_opening for trial in trials]),
        _median_time([trial.from_first_letter for trial in trials]),
        f"{statistics.median(trial.kilobytes for trial in trials):,.0f} KB",
        f"{statistics.median(later):,.0f} ms, {later[len(later) * 9 // 10]:,.0f} ms",
        f"{statistics.median(trial.later_kilobytes for trial in trials):,.0f} KB",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[2000, 20_000])
    parser.add_argument("--queries", type=int, default=9, help="how many names to draw")
    parser.add_argument("--seed", type=int, default=1, help="draws other names")
    parser.add_argument("--skip", nargs="*", default=[], choices=list(ENGINES))
    parser.add_argument("--work", type=Path, help="a folder in which the peers' sites are kept for the next run")
    args = parser.parse_args()
    engines = {name: engine for name, engine in ENGINES.items() if name not in args.skip}
    with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
        print(f"{hardware()}; Chromium {browser.version}; {versions()}")
        times = ("From `/`, typing at once", f"From the first letter, {_REACHING_MS} ms after `/`")
        later = ("Later keys: median, 90th percentile", "Loaded for a second name")
        print_header("Entries", "Search", "Right rule first", *times, "Loaded", *later)
        for size in args.sizes:
            rules = made_up(size)
            drawn = random.Random(args.seed).sample(rules, 2 * args.queries)
            trials: dict[str, list[Trial]] = {name: [] for name in engines}
            with contextlib.ExitStack() as servers:
                sites = {name: _site(engine, rules, args.work or Path(temporary)) for name, engine in engines.items()}
                roots = {name: servers.enter_context(_served(site)) for name, site in sites.items()}
                # The tools take turns, so that a busy moment falls on all alike.
                for first, second in zip(drawn[::2], drawn[1::2], strict=True):
                    for name, engine in engines.items():
                        trials[name].append(_trial(browser, roots[name], engine, first, second))
            for name in engines:
                _print_trials(size, name, trials[name])


if __name__ == "__main__":
    main()

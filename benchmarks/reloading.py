"""From saving a file to the reloaded page, in Chromium."""

import socket
import statistics
import subprocess
import time
from pathlib import Path

from playwright.sync_api import Browser, Error

from benchmarks.corpus import made_up
from benchmarks.measuring import chromium, print_header, print_row
from benchmarks.peers import PROGRAMS, TOOLS

_PATIENCE_MS = 120_000


def print_reloading(work: Path, runs: int) -> None:
    rules = made_up(2000)
    rules[0].text += " Edition0."
    url = f"{rules[0].kind}/{rules[0].slug}"
    setups = {
        "rulebinder serve": ("rulebinder", "--port {}", f"content/game/{rules[0].kind}.yml", f"game/{url}.html"),
        "mkdocs serve": ("Material", "--livereload --dev-addr 127.0.0.1:{}", f"docs/{url}.md", f"{url}.html"),
    }
    print_header("From saving to the reloaded page", "2,000 entries")
    with chromium() as browser:
        for command, (tool, options, source, page) in setups.items():
            folder = work / f"reloading-{tool}"
            TOOLS[tool].write(rules, folder)
            with socket.create_server(("127.0.0.1", 0)) as listener:
                port = listener.getsockname()[1]
            program, *arguments = f"{command} {options.format(port)}".split()
            quiet = subprocess.DEVNULL
            with subprocess.Popen([PROGRAMS / program, *arguments], cwd=folder, stdout=quiet, stderr=quiet) as server:
                try:
                    taken = _time_edits(browser, f"http://127.0.0.1:{port}/{page}", folder / source, runs)
                finally:
                    server.terminate()
            print_row(f"`{command}`, {tool}" if tool == "Material" else f"`{command}`", f"{taken:.2f} s")


def _time_edits(browser: Browser, url: str, source: Path, runs: int) -> float:
    page, times = browser.new_page(), []
    for _ in range(_PATIENCE_MS // 500):
        try:
            page.goto(url)
            break
        except Error:
            time.sleep(0.5)
    for edit in range(runs):
        time.sleep(2)
        start = time.perf_counter()
        text = source.read_text(encoding="utf-8")
        source.write_text(text.replace(f"Edition{edit}.", f"Edition{edit + 1}."), encoding="utf-8")
        page.wait_for_function(f"document.body?.textContent.includes('Edition{edit + 1}.')", timeout=_PATIENCE_MS)
        times.append(time.perf_counter() - start)
    page.close()
    return statistics.median(times)

"""Cold builds, memory, scaling and live reloading, side by side with the peers."""

import argparse
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpus import CONFIG, Rule, from_site, made_up, write, write_binder
from benchmarks.measuring import cold_seconds, hardware, make_cold, peak_megabytes, print_header, print_row, seconds
from benchmarks.peers import TOOLS, versions
from benchmarks.reloading import print_reloading

REPOSITORY = Path(__file__).parent.parent
OURS = "rulebinder"
# A tool that takes longer than this is timed once.
_SECONDS_WORTH_REPEATING = 30


def _inputs(work: Path, sizes: list[int], srd: Path | None) -> Iterator[tuple[str, list[Rule], Path]]:
    """Each input's name, its rules for the peers, and its binder."""
    real = {"Bundled compendium": work / "bundled"}
    shutil.copytree(REPOSITORY / "content", work / "bundled/content")
    if srd:
        real["Imported SRD"] = work / "srd"
        (work / "srd/content").mkdir(parents=True)
    for name, binder in real.items():
        write(binder / "mkdocs.yml", CONFIG)
        [[program, build]] = TOOLS[OURS].commands()
        importing = [[program, "import", "5e-database", str(srd), "--ruleset", "srd"]] * (binder.name == "srd")
        seconds([*importing, [program, build]], binder)
        yield name, from_site(binder / "site"), binder
    for size in sizes:
        rules = made_up(size)
        write_binder(rules, work / str(size))
        yield "Made up", rules, work / str(size)


def _medians(folders: dict[str, Path], runs: int) -> dict[str, float | None]:
    """The tools take turns, so that a slow spell of the machine falls on all of them. None is a failed build."""
    times: dict[str, list[float]] = {name: [] for name in folders}
    for run in range(runs):
        for name, folder in folders.items():
            if run == 0 or 0 < max(times[name], default=0) < _SECONDS_WORTH_REPEATING:
                try:
                    times[name].append(cold_seconds(TOOLS[name].commands(), folder, 1))
                except subprocess.CalledProcessError:
                    times[name] = []
    return {name: statistics.median(taken) if taken else None for name, taken in times.items()}


def print_builds(work: Path, args: argparse.Namespace) -> None:
    peers = [name for name in TOOLS if name != OURS and name not in args.skip]
    print_header("Cold build", "Entries", OURS, *peers)
    for label, rules, binder in _inputs(work, args.sizes, args.srd and args.srd.resolve()):
        folders = {OURS: binder} | {name: work / f"{binder.name}-{name[0]}" for name in peers}
        for name in peers:
            TOOLS[name].write(rules, folders[name])
        medians = _medians(folders, args.runs)
        ours = medians.pop(OURS)
        assert ours, "rulebinder failed to build"
        cells = [f"{taken:.2f} s ({taken / ours:.1f}x)" if taken else "fails" for taken in medians.values()]
        print_row(label, f"{len(rules):,}", f"{ours:.2f} s", *cells)

    print_header("Peak memory", f"{len(rules):,} entries")
    for name in (OURS, "Hugo + Pagefind"):
        make_cold(folders[name])
        print_row(name, f"{peak_megabytes(TOOLS[name].commands(), folders[name]):,.0f} MB")


def print_scaling(work: Path, runs: int) -> None:
    print_header("Ten times the", "From", "To", "Time", "An entry's page")
    steps = {"entries": (2000, 20_000), "links": (4, 40), "layers": (1, 10), "words": (170, 1700)}
    for name, amounts in steps.items():
        times, sizes = [], []
        for amount in amounts:
            shape = {"entries": 2000, "links": 4, "layers": 0, "words": 170} | {name: amount}
            binder = work / f"scaling-{name}-{amount}"
            write_binder(made_up(shape["entries"], shape["words"], shape["links"]), binder, layers=shape["layers"])
            times.append(cold_seconds(TOOLS[OURS].commands(), binder, min(runs, 3)))
            sizes.append(statistics.median(page.stat().st_size for page in binder.glob("site/game/feats/*.html")))
            shutil.rmtree(binder)
        pages = " → ".join(f"{size / 1000:.1f} KB" for size in sizes)
        print_row(name, *(f"{amount:,}" for amount in amounts), f"{times[1] / times[0]:.1f}x", pages)


def main() -> None:
    parts = ["builds", "scaling", "reloading"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[2000, 20_000])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--srd", type=Path, help="a folder of 5e-database JSON to import and build")
    parser.add_argument("--skip", nargs="*", default=[], choices=["Material", "Zensical", *parts])
    args = parser.parse_args()
    print(f"{hardware()}; {versions()}")
    with tempfile.TemporaryDirectory() as folder:
        if "builds" not in args.skip:
            print_builds(Path(folder), args)
        if "scaling" not in args.skip:
            print_scaling(Path(folder), args.runs)
        if "reloading" not in args.skip:
            print_reloading(Path(folder), args.runs)


if __name__ == "__main__":
    main()

"""Joins search's scripts into one file, as every request delays the first result."""

from collections.abc import Collection, Iterator
from importlib.resources import files

from rulebinder.emit.compacting import compact_script
from rulebinder.emit.files import File
from rulebinder.emit.search.language import known_languages, language_for

_RANKING = ("language", "index", "filters", "filter-hints", "match", "score", "order", "sentences", "results", "rank")
_BOX = ("rows", "box")


def ranking_script() -> str:
    """One script that answers queries in any language. It needs only a global `rulebinder` with `define` and `need`."""
    languages = known_languages()
    return _ranking(languages) + "".join(map(_stemmer, _stemmers(languages)))


def engine_files(languages: Collection[str]) -> Iterator[File]:
    """A page loads a stemmer only once it searches that language."""
    script = _ranking(languages) + _compact(*(f"search/{part}" for part in _BOX))
    yield File("assets/rulebinder/search/engine.js", script.encode())
    for name in _stemmers(languages):
        yield File(f"assets/rulebinder/stemmers/{name}.js", _stemmer(name).encode())


def _ranking(languages: Collection[str]) -> str:
    parts = [*sorted({"english" if language_for(tag).is_english else "grammar" for tag in languages}), *_RANKING]
    parts += ["languages"] if len(languages) > 1 else []
    return _source("vendor/lunr") + _compact("dice/notation", "values/values", *(f"search/{part}" for part in parts))


def _stemmers(languages: Collection[str]) -> list[str]:
    return sorted({language_for(tag).stemmer for tag in languages} - {""})


def _stemmer(name: str) -> str:
    """A stemmer's script, wrapped in a function so that Snowball's variables do not become globals."""
    code = _source("vendor/snowball/base") + _source(f"vendor/snowball/{name}")
    defined = f'rulebinder.define("stemmers-{name}",()=>new {name.title()}Stemmer)'
    return f"/*! Snowball, BSD licence: snowballstem.org/license.html */(()=>{{var BaseStemmer;{code};{defined}}})();\n"


def _source(name: str) -> str:
    return files("rulebinder.overrides").joinpath(f"assets/rulebinder/{name}.js").read_text(encoding="utf-8") + "\n"


def _compact(*names: str) -> str:
    return compact_script("".join(map(_source, names)))

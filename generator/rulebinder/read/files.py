"""Turns a file into text."""

import re
from pathlib import Path

from rulebinder.diagnostics import ContentError, Place
from rulebinder.limits import MAX_FILE_BYTES

# What spreadsheets and editors save, by language. Rarer encodings would only win wrongly on short files.
# Hebrew (cp1255) is left out for that reason: it takes short Russian files for its own.
_ENCODINGS = "utf-16 mac-roman cp1250 cp1251 cp1252 cp1253 cp1254 cp1256 cp1257 cp874 cp932 cp949 gb18030 big5".split()
_WESTERN = "cp1252"
# Two letters or more in any of those encodings. A sign beside a number, as in £5, says nothing of the language.
_WORD = re.compile(rb"[@-\xff]{2,}")
_FENCED = re.compile(r"\s*```\w* *\n(.*\n)```\s*", re.DOTALL)


def check_readable(path: Path, shown: str) -> None:
    """Raises what `read_bytes` would, without reading the file."""
    _read(path, shown, 0)


def read_bytes(path: Path, shown: str) -> bytes:
    """`shown` is the path as diagnostics name it."""
    return _read(path, shown, -1)


def _read(path: Path, shown: str, size: int) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            message = f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MB"
            raise ContentError(Place(shown), "too-large", message, "shrink it, or split it into several files")
        with path.open("rb", buffering=0) as opened:
            return opened.read(size)
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        raise ContentError(Place(shown), "unreadable", message, "check that it exists and you may read it") from error


def read_text(path: Path, shown: str) -> str:
    """The file's text, with `\\n` line ends."""
    return decoded(read_bytes(path, shown), shown)


def encoding_of(data: bytes, shown: str) -> str:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        _refuse_damaged_utf8(data, error.start, shown)
        return _older_encoding(data, shown)
    return "utf-8"


def decoded(data: bytes, shown: str) -> str:
    text = data.decode(encoding_of(data, shown), "replace")
    if "\0" in text:
        raise ContentError(Place(shown), "unreadable", "this is not a text file", "save it as UTF-8 text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the code fence that comes along when a whole file is copied from a chat. Lines keep their numbers."""
    found = _FENCED.fullmatch(text)
    return "\n" * text.count("\n", 0, found.start(1)) + found[1] if found else text


def _older_encoding(data: bytes, shown: str) -> str:
    """Only the words of the lines with accents are judged, since the other lines fit every encoding."""
    import chardet  # Most binders are all UTF-8, and never pay for this import.

    lines = [b" ".join(_WORD.findall(line)) for line in data.splitlines() if not line.isascii()]
    # UTF-16, which is full of zeros, cannot be cut up.
    words = data if b"\0" in data else b" ".join(line for line in lines if not line.isascii())
    guess = chardet.detect(words, include_encodings=_ENCODINGS, empty_input_encoding=_WESTERN)
    encoding = guess["encoding"] or _WESTERN
    reading, western = words.decode(encoding, "replace"), words.decode(_WESTERN, "replace")
    # Two letters, or the one accent of "naïve", are too little to tell a language by.
    accents = {letter for letter in western if not letter.isascii()}
    if reading != western and (len(words) < 3 or (len(accents) == 1 and accents.pop().islower())):
        message = f'the file is not UTF-8, and its letters could be "{reading[:30]}" or "{western[:30]}"'
        raise ContentError(Place(shown), "unreadable", message, 'save it as UTF-8, which Excel calls "CSV UTF-8"')
    return encoding


def _refuse_damaged_utf8(data: bytes, first_bad: int, shown: str) -> None:
    """No encoding fits UTF-8 with a few foreign bytes in it: any other would garble every accent."""
    intact = data.decode(errors="ignore")
    accents, strays = len(intact) - len(intact.encode("ascii", "ignore")), len(data) - len(intact.encode())
    if accents * 2 >= strays and b"\0" not in data:
        place = Place(shown, data.count(b"\n", 0, first_bad) + 1)
        before = data[:first_bad].decode().rpartition("\n")[2][-30:]
        message = f'the file is UTF-8, but the character after "{before}" is in another encoding'
        raise ContentError(place, "unreadable", message, "retype that character, and save the file as UTF-8")

"""A studio's list of words that may not be said in chat, nor be in a name.

Entries and text are folded alike and their words fenced, so that every entry is a plain substring.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from paizhuo.server.errors import Code, RefusedError, StartupError
from paizhuo.server.players.names import likeness, tidied

_LONGEST_ENTRY = 200  # as a line of chat
_FENCE = "\0"
_STROKE = "I"  # an i or an l; no other capital survives folding
_SLIVER = "\t"  # a blank that one font draws as a space and another as nothing

# A number, or a run of letters from the scripts that put spaces between words.
_WORD = re.compile(
    "([0-9]+|[^\\W\\d_\u0e00-\u0eff\u1000-\u11ff\u1780-\u17ff\u2e80-\ua71f\uac00-\U0010ffff]+)"
)
_DIGITS_AS_LETTERS = re.compile("(?<=[a-zI])[01]+|[01]+(?=[a-zI])")
_LETTERS = str.maketrans("01", "o" + _STROKE)
_STYLED_LATIN = re.compile(r"LATIN (?:\w+ )?LETTER (?:SMALL CAPITAL )?([A-Z])\b")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_WILDCARDS = re.compile(r"(\*(?!\*))?(.*?)((?<!\*)\*)?$")  # the stars of f*** are only stars


class Words:
    def __init__(self, path: str | None) -> None:
        self._entries = set() if path is None else set(_entries(Path(path)))
        if path is not None and not self._entries:  # such as a failed export leaves
            raise StartupError(f"the word list {path} has no entries: put one on each line")
        self._beginnings = {entry[:n] for entry in self._entries for n in range(1, len(entry))}
        initials = "".join({entry[0] for entry in self._entries})
        self._initial = re.compile(f"[{re.escape(initials + _FENCE)}]")

    def masked(self, text: str) -> str:
        """Put a star in place of each character of each listed word."""
        if not self._entries or not (spans := list(self._spans(text))):
            return text
        origins = [at for at, each in enumerate(text) for part in _fold(each) if not part.isspace()]
        characters = list(text)
        for first, last in spans:
            start, end = origins[first], origins[last] + 1
            characters[start:end] = "*" * (end - start)
        return "".join(characters)

    def check_name(self, name: str) -> None:
        if self._entries and any(self._spans(name)):
            raise RefusedError(Code.BAD_NAME, "that name holds a word that is not allowed here")

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield where each find begins and ends in the folded text, not counting blanks."""
        entries, beginnings = self._entries, self._beginnings
        for reading in _readings(_folded(text)):
            line = _fenced(reading)
            size = len(line)
            for start in map(re.Match.start, self._initial.finditer(line)):
                end = start
                while end < size:
                    end += 1
                    if (part := line[start:end]) in entries:
                        yield _unfenced(line, start, end)
                    if part not in beginnings:
                        break


def _readings(folded: str) -> set[str]:
    lettered = folded
    if "0" in folded or "1" in folded:
        lettered = _DIGITS_AS_LETTERS.sub(lambda run: run[0].translate(_LETTERS), folded)
    readings = {folded, lettered}
    for unclear, meanings in ((_STROKE, ("i", "l")), (_SLIVER, (" ", ""))):
        if unclear in lettered:
            readings = {each.replace(unclear, meant) for each in readings for meant in meanings}
    return readings


def _fenced(folded: str) -> str:
    return _FENCE.join(_WORD.split(folded)).replace(" ", "")


def _unfenced(line: str, start: int, end: int) -> tuple[int, int]:
    return start - line.count(_FENCE, 0, start), len(line[:end].replace(_FENCE, "")) - 1


def _folded(text: str) -> str:
    return "".join(map(_fold, text))


@lru_cache(maxsize=1 << 15)
def _fold(character: str) -> str:
    """What a character looks like, less case and accents. ASCII stays: "burn" is not "bum"."""
    if not tidied(character):
        return " " if character in " \xa0\u3000" else _SLIVER
    if character.isascii():
        return character if character == _STROKE else character.lower().replace(_FENCE, "")
    if (plain := unicodedata.normalize("NFKD", character)) != character:
        return _folded(plain) if len(plain) <= 4 else character  # one stands for 18 letters
    if unicodedata.category(character) in ("Mn", "Me", "Cf", "Cc"):
        return ""
    if styled := _STYLED_LATIN.search(unicodedata.name(character, "")):
        return styled[1].lower()
    look = "".join(each for each in likeness(character)[0] if not unicodedata.combining(each))
    return {"rn": "m", "l": _STROKE}.get(look, look)


def _entries(path: Path) -> Iterator[str]:
    for number, line in enumerate(_text(path).splitlines(), 1):
        entry = _COMMENT.sub("", line).strip('\ufeff \t\xa0\u3000",;，；、').replace("＊", "*")
        if len(entry) > _LONGEST_ENTRY or re.search("[,;\t]", entry):
            raise StartupError(
                f"the word list {path} has a comma, a semicolon, a tab or over {_LONGEST_ENTRY}"
                f" characters in line {number}: put one entry on each line"
            )
        # Some letters, such as the Greek nu, look like one Latin letter in each case.
        for cased in {entry.lower(), entry.upper()} if entry else ():
            [(open_start, word, open_end), *_] = _WILDCARDS.findall(cased)
            fenced = _fenced(_folded(word).replace(_STROKE, "i").replace(_SLIVER, " "))
            fenced = fenced.removeprefix(_FENCE) if open_start else fenced
            fenced = fenced.removesuffix(_FENCE) if open_end else fenced
            if fenced:
                yield fenced


def _text(path: Path) -> str:
    not_text = StartupError(f"the word list {path} is not plain text in UTF-8: save it as UTF-8")
    try:
        raw = path.read_bytes()
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = raw.decode("utf-16" if wide else "utf-8")
    except OSError as error:
        raise StartupError(f"cannot read the word list {path}: {error.strerror}") from error
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text or text.startswith("{\\rtf"):
        raise not_text
    return text

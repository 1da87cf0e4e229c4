"""What players may be called, and may say."""

import re
import unicodedata
from functools import cache

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.users import Likeness

LONGEST_NAME = 64

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # format characters that emoji and some scripts need
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_EDGES = re.compile(f"^[\\s{_FILLERS}]+|[\\s{_FILLERS}]+$")
_REGION_FLAG = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f")  # such as Scotland's
_SECOND_DOT = re.compile("(?<=[ijl])\u0307")
# Spaces, Unicode's Default_Ignorable_Code_Point, and the blanks of some scripts and of music.
_UNSEEN = re.compile(
    f"[\\s{_FILLERS}\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\ufe00-\ufe0f\ufeff\ufff0-\ufff8\ufffc\ufffe\uffff\ufdd0-\ufdef"
    "\U00013441\U00013442\U00016fe4\U0001bca0-\U0001bca3"
    "\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def check_length(field: str, text: str, longest: int, shortest: int = 1) -> None:
    if shortest <= len(text) <= longest:
        return
    message = f"{field} must be {shortest} to {longest} characters long, got {len(text)}"
    if len(text) > longest:
        raise RefusedError(Code.MALFORMED, message, reason="too_long", field=field, longest=longest)
    raise RefusedError(Code.MALFORMED, message, reason="too_short", field=field, shortest=shortest)


def check_label(field: str, text: str) -> None:
    """The Fuzhou API's rules for a name."""
    check_length(field, text, LONGEST_NAME)
    _check_printable(field, text)


def check_speech(field: str, text: str) -> None:
    _check_printable(field, _REGION_FLAG.sub("\U0001f3f4", text))


def tidied(name: str) -> str:
    return unicodedata.normalize("NFC", _EDGES.sub("", name))


def new_name(typed: str) -> str:
    """Return a name as /v1 stores it, or refuse it."""
    name = tidied(typed)
    check_speech("username", name)
    check_length("username", name, LONGEST_NAME)
    if all(unicodedata.category(each).startswith("M") for each in _UNSEEN.sub("", name)):
        raise RefusedError(Code.MALFORMED, "username is blank", reason="blank", field="username")
    return name


def likeness(name: str) -> Likeness:
    """Names that share either part could pass for each other.

    It is stored, so a change here needs a migration that sets every stored one to NULL.
    """
    return Likeness(_skeleton(_skeleton(name).casefold()), _skeleton(name.casefold()).casefold())


def columns(name: str) -> dict[str, str]:
    """A name is never stored without its likeness."""
    return {"name": name, **likeness(name)._asdict()}


def _skeleton(name: str) -> str:
    """As in UTS 39; and again for compatibility forms, of which that leaves some alone."""
    name = unicodedata.normalize("NFD", name).translate(_prototypes())
    name = _UNSEEN.sub("", unicodedata.normalize("NFKD", name)).translate(_prototypes())
    return _SECOND_DOT.sub("", unicodedata.normalize("NFD", name))


def _check_printable(field: str, text: str) -> None:
    for character in text:
        if unicodedata.category(character) in _UNPRINTABLE and character not in _JOINERS:
            raise RefusedError(
                Code.MALFORMED,
                f"{field} holds the control character U+{ord(character):04X}",
                reason="control_character",
                field=field,
            )
    if all(character.isspace() or character in _JOINERS + _FILLERS for character in text):
        raise RefusedError(Code.MALFORMED, f"{field} is blank", reason="blank", field=field)


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways, so a prototype is the one with more partners."""
    from confusable_homoglyphs.confusables import confusables_data as partners  # slow to import

    def rank(text: str) -> tuple[int, int, str]:
        return -len(partners.get(text, ())), -len(text.strip("\u200e")), text

    table = {}
    for text, others in partners.items():
        if len(character := text.strip("\u200e")) == 1:  # it fences right-to-left letters
            table[ord(character)] = min(text, others[0]["c"], key=rank).strip("\u200e")
    return table

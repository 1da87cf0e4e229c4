"""How people write Dou Dizhu's ranks and passes, beyond a plain string such as "33TK2R"."""

import re
from unicodedata import normalize

from paizhuo._card_names import MAX_TEXT
from paizhuo._errors import CardError, quote
from paizhuo._spelling import (
    JOKER_NAMES,
    card_words,
    has_suited_card,
    hint_for,
    is_either_joker,
    words,
)
from paizhuo.doudizhu._kinds import RANKS, IllegalMoveError, Kind

_PASSES = ("pass", "不要", "不出", "过", "過", "过牌", "過牌", "要不起")
_ROUND_A_PASS = " \t\r\n\"'“”.!。"
_JOKER_NAME = re.compile("|".join(JOKER_NAMES), re.IGNORECASE | re.ASCII)
# BJ and RJ are how real cards spell the jokers, so in a word of jokers the J is no jack.
_JOKER_OR_CODE = re.compile(f"{_JOKER_NAME.pattern}|bj|rj", re.IGNORECASE | re.ASCII)
_JOKER_LETTERS = {"bj": "B", "rj": "R"} | {
    name: "".join("B" if card == 52 else "R" for card in cards)
    for name, cards in JOKER_NAMES.items()
}
_JOKER_CODES = {"BJ": "B", "RJ": "R", "BJRJ": "BR", "RJBJ": "RB"}
_RANK_RUN = re.compile("(?:[2-9TJQKABR]|10)*", re.IGNORECASE | re.ASCII)
_WRONG_CARD = re.compile(".{1,2}[cdhs♠-♧]|[cdhs♠-♧].{1,2}", re.IGNORECASE)  # such as Xh or ♠1
_KICKER_MARKS = dict.fromkeys(map(ord, "+带帶"), " ")
_TWO_ENDS = re.compile(r"([3-9TJQKA])(\1*)[-–—]([3-9TJQKA])(\3*)")
_DECLARED = re.compile(r"(.*)\sas\s+([a-z_]{4,})(?:\s+(\S+))?\s*", re.IGNORECASE | re.DOTALL)
_KINDS = [kind.value for kind in Kind if kind is not Kind.PASS]


def declaration(text: object) -> tuple[str, int, int] | None:
    """Part "789TJ as solo_run 7" into the cards, the kind's number, and the rank's or -1."""
    found = isinstance(text, str) and len(text) <= MAX_TEXT and _DECLARED.fullmatch(text)
    if not found:
        return None
    kind, rank = found[2].lower(), (found[3] or "").upper().replace("10", "T")
    if kind not in _KINDS:
        known = ", ".join(_KINDS)
        raise IllegalMoveError(
            f"unknown kind {quote(found[2])}: kinds are {known}", "not_a_move", cards=found[1]
        )
    if len(rank) > 1 or rank not in RANKS:
        raise CardError(
            f"unknown rank {quote(found[3])} after the kind: ranks are {RANKS}",
            reason="unknown_card",
            text=found[3],
        )
    return found[1], _KINDS.index(kind), RANKS.index(rank) if rank else -1


def is_pass(text: str) -> bool:
    return len(text) <= MAX_TEXT and normalize("NFKC", text).strip(_ROUND_A_PASS).lower() in _PASSES


def rank_letters(text: str) -> str | None:
    """Return the ranks in `text` as letters of RANKS, or None if it is meant as real cards."""
    # The commonest texts need no more than this: real cards, or ranks with 10 or BJ among them.
    parts = words(text)
    if all(map(_RANK_RUN.fullmatch, parts)):
        return "".join([_JOKER_CODES.get(part.upper(), part) for part in parts]).replace("10", "T")
    if has_suited_card(parts[0]):
        return None
    parts = card_words(text.translate(_KICKER_MARKS))
    if any(map(has_suited_card, parts)) or (parts and _WRONG_CARD.fullmatch(parts[0])):
        return None
    letters = "".join([_letters(part, text) for part in parts])
    _refuse_ends_of_a_run(text)
    return letters


def _letters(word: str, text: str) -> str:
    names = _JOKER_NAME if _JOKER_OR_CODE.sub("", word) else _JOKER_OR_CODE
    letters = names.sub(lambda name: _JOKER_LETTERS[name[0].lower()], word)
    if not _RANK_RUN.fullmatch(letters):
        joker = re.search("joker", letters, re.IGNORECASE)
        unknown = joker[0] if joker else _RANK_RUN.sub("", letters)[0]
        hint = hint_for(unknown) or f": ranks are {RANKS}"
        if unknown in ("X", "D"):
            hint += " (DouZero's X and D are B and R)"
        message = f"unknown rank {quote(unknown)} in {quote(text)}{hint}"
        if is_either_joker(unknown):
            raise CardError(message, reason="which_joker")
        raise CardError(message, reason="unknown_card", text=unknown)
    return letters.replace("10", "T")


def _refuse_ends_of_a_run(text: str) -> None:
    """Hyphens part the cards of 3-3-3-4, but 3-7 and 33-55 are how people shorten runs."""
    for word in words(text):
        ends = _TWO_ENDS.fullmatch(word.upper().replace("10", "T"))
        if ends and len(ends[2]) == len(ends[4]):
            width = len(ends[2]) + 1
            low, high = sorted((RANKS.index(ends[1]), RANKS.index(ends[3])))
            if high - low >= (4 if width == 1 else 2):
                run = "".join(rank * width for rank in RANKS[low : high + 1])
                alone = run[:width] + run[-width:]
                raise CardError(
                    f"{quote(word)} may be a run or only its ends: write {run} or {alone}",
                    reason="run_or_ends",
                    text=word,
                    run=run,
                    ends=alone,
                )

"""Finds every refusal in the source. `python -m tests.server.reasons` writes the docs' tables."""

import re
from collections import defaultdict
from functools import cache

from paizhuo.server.errors import Code
from paizhuo.server.players.sanctions import FOR_EVER, Sanction
from tests.support import ROOT

ENGINE, SERVER = ROOT / "pyx" / "paizhuo", ROOT / "server" / "paizhuo" / "server"
PAGE = ROOT / "docs" / "errors.md"
GAMES = {
    "doudizhu": ENGINE / "doudizhu",
    "thirteen": ENGINE / "thirteen",
    "drop2048": ENGINE / "arcade" / "drop2048",
    "disks": ENGINE / "arcade" / "disks",
    "big_two": ROOT / "examples" / "big_two",
}
GAP = re.compile(r"{(\w+)(?::(\w+))?}")
_NOT_FOR_V1 = [SERVER / "fuzhou", SERVER / "studio" / "admin", SERVER / "studio" / "dev"]
_UNSENT = {"student_number_taken", "refused"}  # Fuzhou's; and what a studio's own code replaces
_NO_VALUES = {"reason", "retry_after", "place", "player"}  # any refusal may have the last two
_CALL = re.compile(r"\b(\w+Error|[Rr]efused|super\(\)\.__init__)\(")
_TOKEN = re.compile(r"""f?"(?:\\.|[^"\\])*"|f?'(?:\\.|[^'\\])*'|.""", re.DOTALL)
_PAIR = re.compile(r'^  "?([\w.]+)"?: \[\s*"(.+)",\s*"(.+)",?\s*\],$', re.MULTILINE)


def _arguments(source, start):
    """Split a call at its commas. Cython is beyond `ast`."""
    arguments, depth = [""], 0
    for token in _TOKEN.finditer(source, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            break
        if token[0] == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += token[0]
    return [each.strip() for each in arguments]


def _raised_in(path):
    source = path.read_text("utf-8")
    for call in _CALL.finditer(source):
        arguments = _arguments(source, call.end())
        named = dict(each.split("=", 1) for each in arguments if re.match(r"\w+=", each))
        codes = [name.lower() for name in re.findall(r"\bCode\.(\w+)", arguments[0])]
        if call[1] == "refused":  # a partial, in unreadable.py
            codes = ["malformed"]
        if call[1] == "IllegalMoveError" and arguments[1:]:
            named["reason"] = arguments[1]
        literal = re.fullmatch(r'"(\w+)"', named.get("reason", ""))
        values = frozenset(named.keys() - _NO_VALUES)
        if literal:
            yield literal[1], "".join(codes), values
        elif "reason" not in named:
            yield from ((code, code, values) for code in codes if code not in _UNSENT)


def _games_of(path):
    if path.name == "_solo.py":
        return ["drop2048", "disks"]
    return [game for game, folder in GAMES.items() if folder in path.parents] or [""]


@cache
def refusals():
    """Map (game, reason) to the (code, values) of each place that raises it.

    The game is empty for the page's own, and the code for the engine's.
    """
    found = defaultdict(set)
    for folder in (ENGINE, SERVER, GAMES["big_two"]):
        for path in [*folder.rglob("*.py"), *folder.rglob("*.pyx")]:
            if not any(other in path.parents for other in _NOT_FOR_V1):
                for reason, code, values in _raised_in(path):
                    for game in _games_of(path):
                        shared = game and reason not in wordings(game) and reason in wordings("")
                        found["" if shared else game, reason].add((code, values))
    for kind in (Code.BANNED, Code.MUTED):
        for until in (60, FOR_EVER):
            refusal = Sanction(kind, until, "").refusal(0)
            found["", refusal.reason].add((refusal.code, frozenset(refusal.values)))
    return dict(sorted(found.items()))


def phrases(*paths):
    listed = "".join(path.read_text("utf-8") for path in paths)
    return {key: pair for key, *pair in _PAIR.findall(listed)}


@cache
def pages_phrases():
    return phrases(*(SERVER / "web" / "static" / "text").glob("*.js"))


@cache
def wordings(game):
    if game:
        return phrases(GAMES[game] / "web" / "refusals.js")
    own = pages_phrases().items()
    return {key.removeprefix("error."): pair for key, pair in own if key.startswith("error.")}


def _cells(game, reason):
    values = sorted(next(iter(refusals()[game, reason]))[1])
    english = GAP.sub(lambda gap: f"*{gap[1]}*", wordings(game)[reason][0])
    return f"`{reason}` | {', '.join(f'`{name}`' for name in values)} | {english}"


def tables():
    server, engine, games = [], [], []
    for (game, reason), places in refusals().items():
        codes = {code for code, _ in places}
        if game in GAMES.keys() - {"big_two"}:
            games.append(f"| `{game}` | {_cells(game, reason)} |\n")
        elif not game and "" in codes:
            engine.append(f"| {_cells(game, reason)} |\n")
        elif not game:
            server += [f"| `{code}` | {_cells(game, reason)} |\n" for code in codes]
    head = "| Reason | Values | The browser table says |\n"
    return [
        f"| Code {head}{'| --- ' * 4}|\n{''.join(sorted(server))}",
        f"{head}{'| --- ' * 3}|\n{''.join(engine)}",
        f"| Game {head}{'| --- ' * 4}|\n{''.join(games)}",
    ]


def page():
    """Return the text that the page should have."""
    fresh = iter(tables())
    table = r"(?m)^.*\| The browser table says \|\n(?:\|.*\n)*"
    return re.sub(table, lambda _: next(fresh), PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")

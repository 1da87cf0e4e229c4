import io
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from paizhuo import format_cards, thirteen
from paizhuo.cli import main
from paizhuo.cli.hand_file import card_likeness
from paizhuo.cli.text_lines import LineReader
from tests.live import PAIZHUO
from tests.support import random_hands

HANDS = random_hands(3, 13).tolist()
LINES = [format_cards(hand) for hand in HANDS]
CLEAN = "\n".join(LINES) + "\n"
WIRE = "\n".join(format_cards(sorted(hand, key=lambda c: c % 4 != 1), "wire") for hand in HANDS)
CHINESE = "\n".join(
    "，".join(["梅花", "方块", "红桃", "黑桃"][c % 4] + "23456789TJQKA"[c // 4] for c in hand)
    for hand in HANDS
)
HEADER = ",".join(f"c{number}" for number in range(1, 14)) + "\n"


def arrange(content):
    content = content.encode() if isinstance(content, str) else content
    return CliRunner().invoke(main, ["arrange", "--file", "-"], content, catch_exceptions=False)


FORMS = {
    "clean": CLEAN,
    "no last line end": CLEAN.strip(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "dos end mark": CLEAN + "\x1a",
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "utf-16 big end": CHINESE.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "gbk": ("十三水 牌局\n" + CHINESE).encode("gbk"),
    "big5": CHINESE.replace("块", "塊").replace("红", "紅").encode("big5"),
    "cp1252": ("Données\n" + CLEAN.replace(" ", "\xa0")).encode("cp1252"),
    "gbk after utf-8": CHINESE.encode().rpartition(b"\n")[0]
    + b"\n"
    + CHINESE.split()[2].encode("gbk"),
    "a gbk title over utf-8": "手牌\n".encode("gbk") + CHINESE.encode(),
    "a stray byte among utf-8": b"name,hand\n"
    + b"".join(b"Jos\xe9," + format_cards(hand, "symbol").encode() + b"\n" for hand in HANDS),
    "big5 that shows late": (
        "姓名\n" + "\n" * 9000 + CHINESE.replace("块", "塊").replace("红", "紅")
    ).encode("big5"),
    "wire, with # first": WIRE,
    "cells": HEADER + CLEAN.replace(" ", ","),
    "semicolons": "sep=;\n" + CLEAN.replace(" ", ";").replace("\n", ";;\n;;;;\n"),
    "quoted cells": "\n".join('"' + line.replace(" ", '","') + '"' for line in LINES),
    "quoted lines": "hand\n" + "\n".join(f"“{line}”" for line in LINES),
    "python lists": "\n".join(str(line.split()) for line in LINES),
    "blank lines": "\n \n" + CLEAN.replace("\n", "\n\t\n\n"),
    "title": "As dealt on 2019-10-22, 4th table\n\nCard 1\tCard 2\n" + CLEAN.replace(" ", "\t"),
    "other columns": "id,hand,note\n" + "".join(f'7,{line},"ok, As said"\n' for line in LINES),
    "a late note": f"player,hand,note\nJD,{LINES[0]},\nKS,{LINES[1]},good\nann,{LINES[2]},\n",
    **{
        f"header {form}": ",".join(form.format(n) for n in range(1, 14)) + "\n" + CLEAN
        for form in ("{}", "#{}", "Card #{}", "{}th")
    },
    "rows header": "F1,F2,F3,M1,M2,M3,M4,M5,B1,B2,B3,B4,B5\n" + CLEAN.replace(" ", ","),
    "a line break in a note": 'id,"the\nhand",note\n'
    + "".join(f'7,{line},"first\r\n\r\n""As"" said"\r\n' for line in LINES),
    "a line break before the hand": "note;hand\n" + "".join(f'"a\nb";{line}\n' for line in LINES),
    "line breaks in the hand": "".join(f'"{x[:8]}\n{x[9:23]}\n{x[24:]}"\n' for x in LINES),
    "a stray quote": '"Hands\n' + CLEAN,
    "quotes round all": f'"{CLEAN.strip()}"',
    "stray quotes in notes": f'hand,note\n{LINES[0]},"oh\n{LINES[1]},6"\n{LINES[2]},',
    "a column of codes": f"state,{HEADER}" + "".join(f"CA,{x.replace(' ', ',')}\n" for x in LINES),
    "a column of names": f"player,{HEADER}"
    + "".join(f"Rocket,{x.replace(' ', ',')}\n" for x in LINES),
    "suits first": "hands\n" + "\n".join(line[::-1].upper() for line in LINES),
    "json objects": "\n".join(
        json.dumps({"id": 1, "hand": format_cards(hand, "symbol").split()}) for hand in HANDS
    ),
    "titles with pieces of cards": "ad-hoc\na-c\ncash stats\nhand\n" + CLEAN,
    "markdown": f"```text\n{CLEAN}```\n",
    "joined files": "".join(f"\ufeff{HEADER}{line}\n" for line in LINES),
}


@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_save_them(form):
    result = arrange(FORMS[form])
    assert result.exit_code == 0
    splits = [line.split("\t")[0] for line in result.stdout.splitlines()]
    assert splits == [str(thirteen.arrange(hand)) for hand in HANDS]


def test_a_heading_is_never_passed_over_in_silence():
    assert arrange("\nhands\n" + CLEAN).stderr == "line 2: passed over as a title or header\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Xh" + CLEAN[2:], "line 1: unknown card 'Xh'"),
        ("Xh" + CLEAN[2:].replace(" ", ""), "line 1: unknown card 'Xh"),
        ("As Kd\n" + CLEAN, "line 1: expected 13 cards, got 2"),
        (CLEAN + "\r\n" + LINES[0][3:], "line 5: expected 13 cards, got 12"),
        (CLEAN + "As " * 13, "line 4: repeated card As"),
        (CLEAN + "the end", "line 4: unknown card"),
        ("1," + CLEAN, "line 1: unknown card '1'"),
        (f"id,hand\n1,{LINES[0]}\n2,Xh{LINES[1][2:]}", "line 3: unknown card 'Xh'"),
        (CLEAN.replace(" ", "\0", 1), "line 1: unknown card '\\x00"),
        ((CHINESE + "，红桃1").encode("gbk"), "line 3: unknown card '红桃1'"),
        ("", "no hands"),
        ("a title\n", "no hands (line 1: unknown card 'a')"),
        ("114 202 310\n" + CLEAN, "line 1: unknown card '114'"),
        ("SA HA DK CK S9 H9 D9 C7 C6 H5 S4 D3 C1\n" + CLEAN, "line 1: unknown card 'C1'"),
        ("SAHADKCKS9H9D9C7C6H5S4D3C1\n" + CLEAN, "line 1: unknown card 'C1'"),
        ("Xh" + CLEAN[2:].replace(" ", "-"), "line 1: unknown card 'Xh'"),
        ("A ♠ K ♦ Q ♥ J ♣ 9\n" + CLEAN, "line 1: unknown card '9'"),
        ("🂡🂢🂣🂤🂬\n" + CLEAN, "line 1: unknown card '🂬'"),
        ('{"hand": ""}', "line 1: expected 13 cards, got 0"),
        ('{"hand": null}\n' + CLEAN, "line 1: expected one JSON object a line"),
        (json.dumps([{"hand": LINES[0]}], indent=1), "line 3: expected one JSON object a line"),
        ('{"hand": "As Kd"}\n' + CLEAN, "line 1: expected 13 cards, got 2"),
        (f"id,hand\n1,{LINES[0]}\nTotal,{LINES[1][3:]}", "line 3: expected 13 cards, got 12"),
        (f"id,hand,points\n1,{LINES[0]},3\n2,,4", "line 3: expected 13 cards, got 0"),
        (f'hand,note\n{LINES[0]},"a\nb"\n{LINES[1][3:]},"c\nd"', "line 4: expected 13 cards"),
        ("As Ah Kd Xx\n" + CLEAN, "line 1: unknown card 'Xx'"),
        (f"id,hand\n1,{LINES[0][3:]}", "line 2: expected 13 cards, got 12 (not cards: '1')"),
        (f"id,{HEADER}1,{LINES[0].replace(' ', ',')},As", "line 2: "),
        ("".join(f"words {n}\n" for n in range(99)), "line 21: unknown card"),
        (CLEAN + "As " * 100_000, "line 4: over 4096 bytes"),
        (b"PK\x03\x04 zipped", "save it as CSV"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_a_wrong_line_is_named(content, message):
    result = arrange(content)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16", "utf-16-le"])
def test_lines_survive_any_chunk_boundary(encoding):
    class Dribble(io.BytesIO):
        def read1(self, size):
            return self.read(1)

    lines = LineReader(Dribble("a\r\n黑桃A\r\n\r\nb\rc\n".encode(encoding)), card_likeness, 13)
    assert list(lines) == [(1, "a"), (2, "黑桃A"), (3, ""), (4, "b"), (5, "c")]


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "big5", "utf-16-le", "utf-16-be", "utf-32"])
def test_one_short_line_is_enough_to_tell_the_encoding(encoding):
    for hand in random_hands(12, 13, seed=1).tolist():
        cards = [["梅花", "方塊", "紅心", "黑桃"][c % 4] + "23456789TJQKA"[c // 4] for c in hand]
        apart = " ".join(f"{card[:2]} {card[2]}" for card in cards)
        for text in (
            " ".join(cards),
            apart,
            "十三水\n" + "".join(cards),
            "、".join(cards) + "\r\n",
        ):
            assert arrange(text.encode(encoding)).stdout.startswith(str(thirteen.arrange(hand)))


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_a_long_file_may_turn_from_ascii_late(encoding):
    result = arrange((CLEAN * 100 + (CHINESE + "\n") * 100).encode(encoding))
    assert result.stdout == arrange(CLEAN).stdout * 200


def test_dealt_json_and_arranged_json_can_be_piped_in():
    deal = ["deal", "--seed=1", "--style=symbol"]
    wanted = arrange(CliRunner().invoke(main, deal).stdout).stdout
    dealt = CliRunner().invoke(main, [*deal, "--json"]).stdout
    arranged = CliRunner().invoke(main, ["arrange", "--file", "-", "--json"], dealt).stdout
    assert arrange(dealt).stdout == arrange(arranged).stdout == wanted != ""


@pytest.mark.parametrize("total", ["Total,,6", "Grand total:,3 hands,6", "合计,,6", ",,6.5"])
def test_a_total_is_passed_over_with_a_note(total):
    table = "player,hand,points\n" + "".join(f"ann,{line},2\n" for line in LINES)
    result = arrange(f"{table}{total}\n")
    assert (result.exit_code, result.stdout) == (0, arrange(CLEAN).stdout)
    assert result.stderr.endswith("line 5: passed over as a total\n")


def test_each_hand_is_answered_before_the_next_is_read():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PAIZHUO, "arrange", "--file", "-"], **pipes) as process:
        for line in LINES:
            print(line, file=process.stdin, flush=True)
            assert process.stdout.readline().startswith(str(thirteen.arrange(line)))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_shows_on_a_terminal_and_stays_out_of_the_results(tmp_path):
    (tmp_path / "hands.txt").write_text(CLEAN)
    terminal, device = os.openpty()
    command = [*PAIZHUO, "arrange", "--file", tmp_path / "hands.txt"]
    output = subprocess.check_output(command, stderr=device, env=os.environ | {"TERM": "xterm"})
    shown = os.read(terminal, 1 << 16)
    os.close(terminal)
    os.close(device)
    assert b"3 hands" in shown
    assert output.decode() == arrange(CLEAN).stdout

"""What `paizhuo csharp` writes for a studio's game compiles by itself, and reads a real match."""

import json
import subprocess
from contextlib import closing

from tests.live import PAIZHUO
from tests.server.harness import Site
from tests.server.visitor import play_out, seated
from tests.support import ROOT, outside_program

GAME = str(ROOT / "examples" / "big_two")
READER = """
using System;
using System.Linq;
using Paizhuo;
using Studio;

static class Reader
{
    static string Codes(System.Collections.Generic.IEnumerable<Card> cards) =>
        string.Join(" ", cards.Select(card => card.ToString()));

    static void Main()
    {
        for (string line; (line = Console.ReadLine()) != null;)
        {
            var state = Json.Parse(line);
            var view = new BigTwoView(state["view"]);
            Console.WriteLine($"{Codes(view.Hand)}|{Codes(view.Opening)}|{view.LastSeat}|{view.LastKind}");
            foreach (var seat in view.Seats)
                Console.WriteLine($"{seat.Count}|{Codes(seat.Cards)}|{seat.Passed}");
            foreach (var each in state["events"].List(json => new BigTwoEvent(json)))
                Console.WriteLine($"{each.Type}|{each.Seat}|{Codes(each.Cards)}");
        }
    }
}
"""


def lines_of(state):
    view = state["view"]
    yield "{hand}|{opening}|{last_seat}|{last_kind}".format(**view)
    yield from ("{count}|{cards}|{passed}".format(**seat) for seat in view["seats"])
    yield from ("{type}|{seat}|{cards}".format(**event) for event in state["events"])


def test_the_classes_read_a_match(compiler, tmp_path):
    with closing(Site(tmp_path / "games.db", game=["examples.big_two"])) as site:
        players = seated(site, "big_two", 4)
        play_out(site, players)
    states = [state for state in players[0].pushes("state") if state["view"]]
    assert {event["type"] for state in states for event in state["events"]} == {"play", "pass"}

    models, reader = tmp_path / "models", tmp_path / "reader"
    models.mkdir()
    reader.mkdir()
    flags = ("--namespace", "Studio", "--out", models / "BigTwo.cs")
    subprocess.run([*PAIZHUO, "csharp", GAME, *flags], check=True)
    (reader / "Reader.cs").write_text(READER)
    compiler.compile("BigTwo.dll", models, ["Paizhuo.Core"])
    compiler.compile("Reader.exe", reader, ["Paizhuo.Core", "BigTwo"])

    command = [
        outside_program("mono", "install Debian's mono-devel"),
        compiler.folder / "Reader.exe",
    ]
    printed = subprocess.check_output(command, input="\n".join(map(json.dumps, states)), text=True)
    assert printed.splitlines() == [line for state in states for line in lines_of(state)]

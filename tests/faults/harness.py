import random
import time
from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace
from typing import NamedTuple

from sqlalchemy import NullPool, create_engine

from tests.cluster.programs import Node
from tests.cluster.stack import stack
from tests.faults.audit import FIRST_TOTAL, Audit
from tests.faults.faults import BACK_WITHIN_SECONDS, ON_A_CLUSTER, ON_CLIENTS, ON_ONE_NODE
from tests.faults.players import FuzhouPlayer, RoomPlayer

FLAGS = ("--bot-seconds=0.05", "--room-bot-fill=2", "--bot-fill=1", "--submit-seconds=15")
TABLES = [
    *[("doudizhu", None)] * 6,
    *[("thirteen", None)] * 4,
    *[("doudizhu", 2), ("thirteen", 3), ("drop2048", 0)],
]
# The database says that it has stored each match's third action, and has not.
LOST_WRITE = (
    "CREATE TRIGGER planted AFTER INSERT ON match_actions WHEN new.number = 3 "
    "BEGIN DELETE FROM match_actions WHERE match_id = new.match_id AND number = 2; END"
)
_UNFINISHED = (
    "SELECT (SELECT count(*) FROM matches WHERE ended_at IS NULL)"
    " + (SELECT count(*) FROM fuzhou_tables WHERE settled_at IS NULL)"
)


class Run(NamedTuple):
    faults: list[tuple[str, float, float]]
    """Each with when it began and was mended."""
    audit: Audit
    complaints: list[str]


@contextmanager
def _world(single):
    if single:
        with Node(*FLAGS) as node:
            database = f"sqlite:///{node.folder}/paizhuo.db"
            yield SimpleNamespace(url=node.url, nodes=[node], database=database)
    else:
        with stack(*FLAGS) as cluster:
            database = cluster.postgres.url.replace(":", "+psycopg:", 1)
            yield SimpleNamespace(**cluster._asdict(), database=database)


def run(count, seed, *, single=False, plant=False, say=lambda line: None):
    """The seed fixes the faults, their order and their lengths; the threads' timing it cannot."""
    rng = random.Random(seed)
    kinds = [*(ON_ONE_NODE if single else ON_A_CLUSTER), *ON_CLIENTS]
    plan = [fault for _ in range(count) for fault in rng.sample(kinds, len(kinds))][:count]
    with _world(single) as world:
        engine = create_engine(world.database, poolclass=NullPool)
        world.room_players = [RoomPlayer(world.url, rng.random(), *table) for table in TABLES]
        fuzhou_players = [FuzhouPlayer(world.url, rng.random()) for _ in range(5)]
        players = [*world.room_players, *fuzhou_players]
        with engine.begin() as connection:
            connection.exec_driver_sql(f"UPDATE users SET score = {FIRST_TOTAL}")
            if plant:
                connection.exec_driver_sql(LOST_WRITE)
        for player in players:
            player.start()

        done, complaints = [], []
        time.sleep(3)
        for number, fault in enumerate(plan, 1):
            say(f"{number}/{count} {fault.__name__}")
            timed = fault.__name__.endswith("_node")  # the rest may overlap the next
            if timed:  # a client's own stall is not the cluster's delay
                _wait_while(lambda: any(p.stalling for p in world.room_players), 10)
            began = time.monotonic()
            fault(world, rng)
            done.append((fault.__name__, began, time.monotonic()))
            time.sleep(rng.uniform(0.5, 2.5))
            if timed:
                waited = _wait_for(world.room_players, began)
                if waited > BACK_WITHIN_SECONDS:
                    complaints.append(f"fault {number} kept a player out for {waited:.1f} s")

        say("Letting the last matches end")
        complaints += _finish(players, engine)
        for node in world.nodes:
            complaints += _faults_in(node.log.read_text())
        with engine.connect() as connection:
            audit = Audit(connection, world.room_players, fuzhou_players)
    return Run(done, audit, complaints + audit.complaints())


def _wait_while(busy, seconds):
    """Return whether it ended in time."""
    deadline = time.monotonic() + seconds
    while busy():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def _wait_for(players, began):
    """Return the seconds from a fault until the last player whom it cut off was back."""
    if not _wait_while(lambda: any(player.lost_at for player in players), 60):
        return time.monotonic() - began
    backs = [back for player in players for lost, back in player.outages if lost >= began]
    return max(backs, default=began) - began


def _finish(players, engine):
    deadline = time.monotonic() + 150
    for player in players:
        player.finishing = True
    for player in players:
        player.join(max(0, deadline - time.monotonic()))
        if player.is_alive() or player.crash:
            yield f"player {player.user_id} did not finish: {player.crash!r}"
    while time.monotonic() < deadline:
        with engine.connect() as connection:
            if not connection.exec_driver_sql(_UNFINISHED).scalar():
                return
        time.sleep(0.2)


def _faults_in(log):
    signs = ("Traceback", '"stack"')  # only a fault of our own has one
    return [
        f"a node logged {line[:2000]}" for line in log.splitlines() if any(s in line for s in signs)
    ]


def summary(run):
    audit = run.audit
    players = [*audit.room_players, *audit.fuzhou_players]
    outages = [outage for player in audit.room_players for outage in player.outages]
    yield "| Fault | Times | Clients cut off in mid-match | Slowest to play again, s |"
    yield "| --- | --- | --- | --- |"
    starts = [began for _, began, _ in run.faults]
    for name, times in Counter(name for name, _, _ in run.faults).most_common():
        waits = [
            back - began
            for (kind, began, _), next_began in zip(
                run.faults, [*starts[1:], time.monotonic()], strict=True
            )
            for lost, back in outages
            if kind == name and began <= lost < next_began
        ]
        yield f"| `{name}` | {times} | {len(waits)} | {f'{max(waits):.1f}' if waits else ''} |"
    actions = sum(len(player.acknowledged) for player in audit.room_players)
    retries = sum(n for p in players for (_, text), n in p.refusals.items() if "try again" in text)
    yield (
        f"\n{actions:,} acknowledged actions in "
        f"{len(audit.matches):,} matches; {sum(len(p.submitted) for p in audit.fuzhou_players):,} "
        f"submissions in {len(audit.rows['fuzhou_tables']):,} Fuzhou games; "
        f"{retries:,} errors that said to try again."
    )

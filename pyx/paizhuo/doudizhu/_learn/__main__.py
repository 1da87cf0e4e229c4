"""The command."""

import argparse
from functools import partial
from pathlib import Path

from paizhuo.doudizhu._weights import save_weights


def main() -> None:
    try:
        from paizhuo.doudizhu._learn.course import Course
    except ModuleNotFoundError as error:
        raise SystemExit(f"{error}: install paizhuo's extra train") from None
    parser = argparse.ArgumentParser(description="Train the Dou Dizhu bots' networks by self-play.")
    parser.add_argument("folder", type=Path, help="holds the progress, and then _weights.npz")
    parser.add_argument("--rounds", type=int, default=Course.rounds, help="of 131,072 choices each")
    given = parser.parse_args()
    if given.rounds < 1:
        parser.error("--rounds is at least 1")
    try:
        matrices = Course(given.folder, given.rounds).follow(partial(print, flush=True))
    except KeyboardInterrupt:
        raise SystemExit("stopped: the same command goes on from the last report") from None
    path = given.folder / "_weights.npz"
    save_weights(path, {name: matrix.numpy() for name, matrix in matrices.items()})
    print(f"wrote {path}")


if __name__ == "__main__":
    main()

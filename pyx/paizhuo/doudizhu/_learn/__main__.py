"""The command."""

import argparse
import math
from functools import partial
from pathlib import Path

from paizhuo.doudizhu._learn.course import Course
from paizhuo.doudizhu._weights import save_weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Dou Dizhu bots' network by self-play.")
    parser.add_argument("folder", type=Path, help="holds the progress, and then _weights.npz")
    parser.add_argument("--steps", type=int, default=Course.steps)
    parser.add_argument("--games", type=int, default=Course.games, help="played at once")
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop after so long")
    given = parser.parse_args()
    if min(given.steps, given.games) < 1:
        parser.error("--steps and --games are at least 1")
    course = Course(given.folder, given.steps, given.games)
    learner = course.follow(60 * given.minutes, partial(print, flush=True))
    save_weights(given.folder / "_weights.npz", learner.policy.matrices())


if __name__ == "__main__":
    main()

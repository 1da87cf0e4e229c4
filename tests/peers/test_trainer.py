"""The course by which Dou Dizhu's networks learn, in small."""

import sys
from dataclasses import replace

import pytest

from paizhuo.doudizhu import _choices, bot
from paizhuo.doudizhu._weights import load_weights, save_weights
from tests.engine.doudizhu_support import win_rate
from tests.support import outside_module

torch = outside_module("torch")
course = outside_module("paizhuo.doudizhu._learn.course")


@pytest.fixture
def small(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "GAMES_AT_ONCE", 128)
    monkeypatch.setattr(course, "RATE", 0.03)
    return course.Course(tmp_path / "first", rounds=1, floors=1, shapes=(course.Shape(64, 1),) * 3)


def test_what_it_learns_in_torch_plays_as_well_in_the_kernel(small, tmp_path):
    matrices = replace(small, rounds=12).follow(lambda line: None)
    save_weights(tmp_path / "weights.npz", {name: each.numpy() for name, each in matrices.items()})
    weights = load_weights(tmp_path / "weights.npz")
    won = win_rate(
        lambda seen: _choices.strong_choice(weights, seen, 0, 0), bot("rule").choose, 500
    )
    assert course.share_won(course.new_matrices(*small.shapes)) < 0.2 < 0.35 < won
    assert won == pytest.approx(course.share_won(matrices), abs=0.07)


def test_it_is_repeatable_and_goes_on_where_it_stopped(small, tmp_path):
    reports = []
    first = small.follow(reports.append)
    second = replace(small, folder=tmp_path / "second").follow(reports.append)
    assert all(torch.equal(first[name], second[name]) for name in first)
    again = small.follow(reports.append)
    assert all(torch.equal(first[name], again[name]) for name in first)
    further = replace(small, rounds=2).follow(reports.append)
    assert not torch.equal(further["trunk"], first["trunk"])
    assert [line.split(":")[0] for line in reports] == ["round 1 of 1"] * 2 + ["round 2 of 2"]


def test_the_command_writes_weights(tmp_path, monkeypatch, capsys):
    from paizhuo.doudizhu._learn.__main__ import main

    monkeypatch.setattr(course, "GAMES_AT_ONCE", 8)
    monkeypatch.setattr(course, "TURNS_A_ROUND", 2)
    monkeypatch.setattr(sys, "argv", ["learn", str(tmp_path), "--rounds", "1"])
    main()
    assert capsys.readouterr().out.startswith("round 1 of 1: wins ")
    assert load_weights(tmp_path / "_weights.npz")
    assert (tmp_path / "_weights.npz").stat().st_size < 2_000_000

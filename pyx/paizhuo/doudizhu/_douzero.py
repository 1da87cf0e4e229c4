"""Plays with DouZero's checkpoints (Zha et al., ICML 2021). Only reading them needs torch."""

from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo._errors import RuleError
from paizhuo.doudizhu._agents.tables import douzero_planes, douzero_situation
from paizhuo.doudizhu._bots import RuleBot
from paizhuo.doudizhu._move import Move
from paizhuo.doudizhu._moves import has_standard_moves
from paizhuo.doudizhu._observation import Observation, check_turn

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]

POSITIONS = ("landlord", "landlord_down", "landlord_up")  # by seat
_MEMORY = 128
_WIDTH = 512


class DouZero(RuleBot):
    """DouZero does not bid, so this bids as the rule bot does."""

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._weights = [_read(Path(folder).expanduser(), seat) for seat in range(3)]

    def choose(self, observation: Observation) -> Move:
        check_turn(observation)
        if not has_standard_moves(observation.rules):
            raise RuleError("DouZero knows only the standard moves: no wilds, and no kicker rules")
        moves = observation.legal_moves()
        return moves[int(self.values(observation, moves).argmax()) if len(moves) > 1 else 0]

    def values(self, observation: Observation, moves: list[Move]) -> Floats:
        weights = self._weights[observation.seat]
        history, features = encode(observation, moves)
        memory = np.broadcast_to(_remember(weights, history), (len(moves), _MEMORY))
        layer = np.hstack([memory, features])
        for number in range(1, 7):
            layer = layer @ weights[f"dense{number}.weight"].T + weights[f"dense{number}.bias"]
            if number < 6:
                layer = np.maximum(layer, 0)
        return layer[:, 0]


def encode(seen: Observation, moves: list[Move]) -> tuple[Floats, Floats]:
    """Return the last 15 moves as 5 x 162, and a row of features for each candidate move."""
    shared, history = douzero_situation(seen)
    planes = douzero_planes([move.id for move in moves])
    features = np.hstack([np.broadcast_to(shared, (len(moves), len(shared))), planes])
    return history.astype(np.float32), features.astype(np.float32)


def _remember(weights: Weights, history: Floats) -> Floats:
    """Run the LSTM, whose gates torch stores in the order input, forget, cell, output."""
    output = cell = np.zeros(_MEMORY, np.float32)
    bias = weights["lstm.bias_ih_l0"] + weights["lstm.bias_hh_l0"]
    for step in history:
        sums = weights["lstm.weight_ih_l0"] @ step + weights["lstm.weight_hh_l0"] @ output + bias
        admit, keep, _, show = np.split(0.5 + 0.5 * np.tanh(sums / 2), 4)
        cell = keep * cell + admit * np.tanh(np.split(sums, 4)[2])
        output = show * np.tanh(cell)
    return output


def _shapes(seat: int) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {
        "lstm.weight_ih_l0": (4 * _MEMORY, 162),
        "lstm.weight_hh_l0": (4 * _MEMORY, _MEMORY),
        "lstm.bias_ih_l0": (4 * _MEMORY,),
        "lstm.bias_hh_l0": (4 * _MEMORY,),
    }
    sizes = [_MEMORY + (484 if seat else 373), *[_WIDTH] * 5, 1]
    for number in range(1, 7):
        shapes[f"dense{number}.weight"] = (sizes[number], sizes[number - 1])
        shapes[f"dense{number}.bias"] = (sizes[number],)
    return shapes


def _read(folder: Path, seat: int) -> Weights:
    """Read a seat's .ckpt, or a .npz of the same arrays, which needs no torch."""
    checkpoint = folder / f"{POSITIONS[seat]}.ckpt"
    path = checkpoint if checkpoint.is_file() else checkpoint.with_suffix(".npz")
    if not path.is_file():
        raise ValueError(f"DouZero needs {checkpoint}, which is not there")
    weights = _read_checkpoint(path) if path is checkpoint else _read_arrays(path)
    for name, shape in _shapes(seat).items():
        if name not in weights or weights[name].shape != shape:
            raise ValueError(f"{path} is not DouZero's {POSITIONS[seat]}: no {name} of {shape}")
    return weights


def _read_arrays(path: Path) -> Weights:
    try:
        with np.load(path) as arrays:
            return {name: arrays[name].astype(np.float32) for name in arrays}
    except Exception as error:  # NumPy and zipfile have many ways to fail
        raise ValueError(f"{path} is not a NumPy archive of weights") from error


def _read_checkpoint(path: Path) -> Weights:
    try:
        import torch
    except ImportError:
        raise ValueError(f"reading {path} needs torch: install paizhuo's extra douzero") from None
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
        return {name: tensor.detach().float().numpy() for name, tensor in state.items()}
    except Exception as error:  # so has torch
        raise ValueError(f"{path} is not a torch state dict of plain tensors") from error

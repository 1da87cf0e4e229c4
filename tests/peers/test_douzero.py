"""Our DouZero player against the douzero package's own code, on seeded random weights."""

import shutil
import sys

import numpy as np
import pytest

from benchmarks.douzero_cards import numbers
from paizhuo import doudizhu
from paizhuo.doudizhu._douzero import POSITIONS, encode
from tests.engine.doudizhu_support import dealt, random_steps
from tests.support import outside_module

torch = outside_module("torch")
models = outside_module("douzero.dmc.models")
env = outside_module("douzero.env.env")


@pytest.fixture(scope="module")
def networks():
    torch.manual_seed(0)
    networks = {position: models.model_dict[position]() for position in POSITIONS}
    for network in networks.values():
        for weights in network.parameters():
            weights.data *= 2.5  # or the layers shrink every value to almost the last bias
    return networks


@pytest.fixture(scope="module")
def folder(networks, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoints")
    for position, network in networks.items():
        torch.save(network.state_dict(), folder / f"{position}.ckpt")
    return folder


class Repeater:
    """Makes our game's moves in theirs."""

    def act(self, infoset):
        return self.move


@pytest.mark.parametrize("seed", range(6))
def test_features_and_values_are_equal(networks, folder, seed):
    ours, repeater, start = doudizhu.bot(f"douzero:{folder}"), Repeater(), dealt(seed)
    game = env.GameEnv(dict.fromkeys(POSITIONS, repeater))
    hands = {position: numbers(start.hand(seat)) for seat, position in enumerate(POSITIONS)}
    game.card_play_init(hands | {"three_landlord_cards": numbers(start.observe(0).kitty)})
    for play in random_steps(seed):
        if play.history:
            repeater.move = numbers(play.history[-1])
            game.step()
        seen, moves = play.observe(play.turn), play.legal_moves()
        game.game_infoset.legal_actions = [numbers(move) for move in moves]  # its own set differs
        theirs = env.get_obs(game.game_infoset)
        history, features = encode(seen, moves)
        assert np.array_equal(history, theirs["z"])
        assert np.array_equal(features, theirs["x_batch"])

        inputs = (torch.from_numpy(theirs[name]) for name in ("z_batch", "x_batch"))
        values = networks[theirs["position"]](*inputs, return_value=True)["values"].detach()[:, 0]
        assert np.allclose(ours.values(seen, moves), values.numpy(), atol=1e-4)
        assert ours.choose(seen) is moves[values.argmax()]


def test_converted_weights_play_without_torch(networks, folder, tmp_path, monkeypatch):
    seen = dealt(0).observe(0)
    expected = doudizhu.bot(f"douzero:{folder}").choose(seen)
    for position, network in networks.items():
        arrays = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
        np.savez(tmp_path / position, **arrays)
    monkeypatch.setitem(sys.modules, "torch", None)
    assert doudizhu.bot(f"douzero:{tmp_path}").choose(seen) is expected
    with pytest.raises(ValueError, match="needs torch"):
        doudizhu.bot(f"douzero:{folder}")


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_wrong_checkpoints_are_named_and_never_run(folder, tmp_path):
    path = tmp_path / "landlord.ckpt"
    for spoil, message in (
        (lambda: None, "is not there"),
        (lambda: path.write_text("text"), "not a torch state dict"),
        (lambda: torch.save({"a": Trap(tmp_path / "ran")}, path), "not a torch state dict"),
        (lambda: shutil.copy(folder / "landlord_up.ckpt", path), "no dense1.weight of"),
    ):
        spoil()
        with pytest.raises(ValueError, match=f"landlord.ckpt.*{message}"):
            doudizhu.bot(f"douzero:{tmp_path}")
    assert not (tmp_path / "ran").exists()

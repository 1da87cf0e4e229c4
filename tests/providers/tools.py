from contextlib import closing
from pathlib import Path

import gevent
import pytest

from paizhuo.server.errors import RefusedError
from paizhuo.server.players.providers.provider import Proof
from paizhuo.server.players.providers.registry import Providers


def refusal(providers, name, *proof, **fields):
    """As "code: message"."""
    with pytest.raises(RefusedError) as refused:
        providers.verify(name, Proof(*proof, **fields))
    assert bool(refused.value.retry_after) == (
        refused.value.kind in ("provider_down", "rate_limited")
    )
    return f"{refused.value.kind}: {refused.value.message}"


def edited(world, old, new):
    """The providers of the stand-ins' file, after a change to it."""
    path = Path(world.file)
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))
    return closing(Providers(world.file))


def wait_until(truth):
    with gevent.Timeout(30):
        while not truth():
            gevent.sleep(0.002)

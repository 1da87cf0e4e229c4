"""How a disk flies. The origin is the field's lower left corner; speeds are units a second."""

from collections.abc import Mapping
from decimal import Context, Decimal
from typing import NamedTuple, Protocol

# The C library's exp may differ between platforms in its last bit, and then so might a hit.
_EXACT = Context(prec=20)


class Launch(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int


class Flight(Protocol):
    gravity: int
    drag: float
    """The share of its speed that a disk loses, by the second."""
    climb: tuple[int, int]
    """The range of upward speeds that keeps a throw in the field."""

    def position(self, launch: Launch, milliseconds: int) -> tuple[float, float]: ...


class Kinematic:
    gravity, drag, climb = 0, 0.0, (60, 260)

    def position(self, launch: Launch, milliseconds: int) -> tuple[float, float]:
        seconds = milliseconds / 1000
        return launch.x + launch.vx * seconds, launch.y + launch.vy * seconds


class Physics:
    gravity, drag, climb = 420, 0.125, (480, 660)

    def position(self, launch: Launch, milliseconds: int) -> tuple[float, float]:
        seconds, sinking = milliseconds / 1000, self.gravity / self.drag
        coasted = (1 - float(_EXACT.exp(Decimal.from_float(-self.drag * seconds)))) / self.drag
        return (
            launch.x + launch.vx * coasted,
            launch.y + (launch.vy + sinking) * coasted - sinking * seconds,
        )


FLIGHTS: Mapping[str, Flight] = {"kinematic": Kinematic(), "physics": Physics()}

"""The arcade's games, with nothing that moves by itself, so that no test races a clock."""

from paizhuo.arcade import Disks, Drop2048
from paizhuo.arcade.disks._flights import Launch
from paizhuo.arcade.drop2048._well import Block

AN_HOUR = 3_600_000


class WalledWell(Drop2048):
    """The fourth column is full, and one more block fills the middle one."""

    name = "walled_well"
    boards = ("walled_well-1", "walled_well-2", "walled_well-3")

    def __init__(self, setup):
        super().__init__(setup)
        self._columns[2] = [Block(100 + y, 8 << y % 2) for y in range(6)]
        self._columns[3] = [Block(200 + y, 32 << y % 2) for y in range(7)]

    def _fall_ms(self):
        return AN_HOUR

    def _require_recent(self, what, time, most_ms):
        """With no beats, every view grows old."""


class HastyWell(WalledWell):
    name = "hasty_well"
    boards = ("hasty_well-1", "hasty_well-2", "hasty_well-3")
    turn_seconds = 30


class LastDisk(Disks):
    """One disk was lost, and the round's last hovers at the upper left."""

    name = "last_disk"
    boards = ("last_disk",)

    def __init__(self, setup):
        super().__init__(setup)
        self._thrown, self._hits, self._lost, self._score = 9, 8, 1, 8
        self._throw()

    def _launch(self, number, model):
        disk = super()._launch(number, "kinematic")
        return disk._replace(launch=Launch(400, 700, 0, 0), gone_at=AN_HOUR)

"""Obstacle maps over HTTP."""

from msgspec import UNSET
from msgspec.structs import asdict

from paizhuo import RuleError
from paizhuo.arcade import obstacle_map
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.v1 import models

MOST_CELLS = 10_000  # the event loop waits while a map is drawn


def draw(fields: models.MapRequest) -> models.Map:
    """Draw an obstacle map."""
    if fields.width * fields.height > MOST_CELLS:
        raise RefusedError(
            Code.BAD_OPTION,
            f"a map has up to {MOST_CELLS:,} cells here",
            reason="map_cells",
            most=MOST_CELLS,
        )
    given = {name: value for name, value in asdict(fields).items() if value is not UNSET}
    try:
        drawn = obstacle_map(**given)
    except RuleError as error:
        raise RefusedError.of(Code.BAD_OPTION, error) from None
    obstacles = [models.Obstacle(*obstacle) for obstacle in drawn.obstacles]
    return models.Map(drawn.width, drawn.height, drawn.seed, drawn.tile, drawn.gap, obstacles)

"""What the tests of the hosts share."""

import os

import pytest

from ritualdice import starboard

LOVER = "create faithful courageous lustful crafty beard hair"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals or a terminal")
WARNING = "Nobody has ever won from A."
CAREFUL = starboard.variant(
    "careful",
    warning=lambda game, view, action: WARNING if getattr(action, "space", "") == "A" else None,
)


def short_rules(game):
    """A rules file under which a game ends soon."""
    return {"starboard": "turn_limit = 20", "polaris": "scene_limit = 2"}.get(game.name, "")

"""What the tests of both hosts share."""

import os

import pytest

LOVER = "create faithful courageous lustful crafty beard hair"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals or a terminal")


def short_rules(game):
    """A rules file under which a game ends soon."""
    return {"starboard": "turn_limit = 20", "polaris": "scene_limit = 2"}.get(game.name, "")

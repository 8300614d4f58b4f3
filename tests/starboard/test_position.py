import pytest

import ritualdice as rd
from ritualdice import starboard


@pytest.mark.parametrize(
    ("roses", "turn", "message"),
    [
        ([], 0, "^roses must"),
        ({"Ann": {"A": "plain"}, "Bo": ["B"]}, 0, "^A player's roses must"),
        ({"Ann": {"A": "plain"}, "Bo": {"F": "plain"}}, 0, "^space cannot be 'F'"),
        ({"Ann": {"A": "plain"}, "Bo": {"B": "ice"}}, 0, "^token cannot be 'ice'"),
        ({"Ann": {"A": "plain"}, "Bo": {"B": "plain"}}, 2, "^turn .* 0 to 1"),
        ({"Ann": {"A": "plain"}, "Bo": {"A": "plain"}}, 0, "Two roses"),
        ({"Ann": {"A": "plain"}, "Bo": {"B": "plain"}, "Cy": {}}, 2, "Cy's turn, but"),
    ],
)
def test_a_wrong_position_is_refused(roses, turn, message):
    with pytest.raises(rd.InvalidInput, match=message):
        starboard.position(roses, turn=turn)

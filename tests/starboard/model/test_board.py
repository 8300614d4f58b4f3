from ritualdice import starboard


def test_the_star_has_fifteen_edges_and_no_point_touches_another():
    edges = {frozenset((a, b)) for a in starboard.SPACES for b in starboard.neighbours(a)}
    assert len(edges) == 15
    assert not [edge for edge in edges if edge <= set(starboard.POINTS)]
    assert starboard.neighbours("cd") == ("C", "D", "BC", "DE")

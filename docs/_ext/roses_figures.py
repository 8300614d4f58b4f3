"""The tables of Priestesses and Lovers."""

from order_of_play import steps_svg

from ritualdice import roses

_STAKES = (1, 2, 3, 4, 5, 6, 8, 10)
_BOX = "\u2610"

_REFUSED_UNDER = {
    "roses-writing": "unknown_trait repeated_trait two_of_each",
    "roses-tales": "beauty_invoked invocation_limit already_invoked empty_tale",
    "roses-drawing": "not_a_virtue nothing_to_draw not_your_virtue",
    "roses-passing": "already_passed",
    "roses-needs": "well_dry",
    "roses-challenge": "own_tale not_an_inconsistency no_grievance not_most_reds too_few_whites",
    "roses-recanting": "bad_return",
    "roses-insisting": "is_challenger already_asked already_offered",
    "roses-duel": "bad_stake",
    "roses-guessing": "already_guessed nothing_to_guess favorite_found known_answer",
}
RULE_FOR = {code: label for label, codes in _REFUSED_UNDER.items() for code in codes.split()}


def steps():
    boxes = [
        ("Write a Lover", "Choose his traits in secret. The sheets are mixed and dealt."),
        (
            "Tell a tale",
            "The teller invokes traits. Lovers draw Roses, and may guess or challenge.",
        ),
        ("Pass", "Each player passes when done with the tale."),
        ("Count the Roses", "The best score wins the White Rose, and the most reds win the Red."),
        ("Crown a Priestess", "The True Lover gives her the White Mask."),
        ("Roll for the Moon", "If the Red Lover rolls higher, the two lists change places."),
    ]
    arrows = [
        (0, 1, "all are dealt"),
        (1, 2, "she ends it"),
        (2, 1, "next teller"),
        (2, 3, "everyone has told one"),
        (3, 4, "ties are rolled off"),
        (4, 5, "if anyone has a red"),
        (5, 0, "next game"),
    ]
    return steps_svg(boxes, arrows, title="The order of play")


def challenge_steps():
    boxes = [
        ("Challenge", "The reddest Lover disputes an Inconsistency. The teller answers."),
        ("Find a Champion", "She asks a Lover. Declining costs him a white Rose."),
        ("Duel", "Both stake white Roses in secret, and roll them. The loser pays his stake."),
        ("Return red Roses", "Each Lover may put back what he drew for that trait."),
        ("The tale goes on", "Play picks up where it stopped."),
    ]
    arrows = [
        (0, 1, "she insists"),
        (0, 3, "she recants"),
        (1, 2, "he accepts"),
        (1, 3, "all decline"),
        (2, 4, "either wins"),
        (3, 4, "all have answered"),
    ]
    return steps_svg(boxes, arrows, title="A Challenge")


def _meaning(trait):
    return f"{roses.Rules().meanings[trait].capitalize()}."


def virtue_boxes():
    return _boxes("Virtues: tick two", roses.Rules().virtues)


def inconsistency_boxes():
    return _boxes("Inconsistencies: tick two", roses.Rules().inconsistencies)


def _boxes(heading, listed):
    yield [heading, "What it says of him"]
    yield from ([f"{_BOX} **{trait}**", _meaning(trait)] for trait in listed)


def beauty_boxes():
    first, *others = (f"{_BOX} {trait}" for trait in roses.Rules().beauties)
    yield ["Beauties: tick two", *[""] * len(others)]
    yield [first, *others]


def odds():
    yield ["Dice", *_STAKES]
    for ours in _STAKES:
        wins = (roses.duel_odds(ours, theirs).win for theirs in _STAKES)
        yield [f"**{ours}**", *(f"{float(100 * win):.1f}" for win in wins)]

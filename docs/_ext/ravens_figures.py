"""The tables and the diagram of Thought and Memory."""

from order_of_play import steps_svg

from ritualdice import ravens

_REFUSALS = {
    "ravens-scene": "pile_size too_few_left",
    "ravens-recommended": "fixed_pile too_few_taken",
    "ravens-prose": "no_such_body over_a_handful over_the_pile",
    "ravens-facts": "contradiction too_many_facts",
    "ravens-gifts": "gift_to_self gift_too_small over_gift_limit over_your_hoard must_give",
    "ravens-vote": "already_voted",
    "ravens-wolves": "wolf_already_here no_wolf",
    "ravens-will": "will_needs_fenrir will_too_early not_the_caller will_is_due",
}
RULE_FOR = {code: label for label, codes in _REFUSALS.items() for code in codes.split()}


def steps():
    boxes = [
        ("Roll for the roles", "The highest die is Hugin, and the lowest is Munin."),
        ("Set the scene", "Hugin lays the pile. Munin says where the dead lie."),
        ("The Prose", "In turn, tell of a body and take baubles, or rest."),
        ("The Gift Giving", "In turn, give baubles to another raven, and boast."),
        ("Vote", "Say whether you want another round."),
        ("Ragnarok", "Roll your hoard. The highest total and the lowest both win."),
    ]
    arrows = [
        (0, 1, "the first round"),
        (1, 2, "Munin's left begins"),
        (2, 3, "empty pile, all rest, or Fenrir"),
        (3, 4, "all pass in a row"),
        (3, 5, "Fenrir's Will is given"),
        (4, 1, "anyone says yes"),
        (4, 5, "all say no"),
    ]
    return steps_svg(boxes, arrows, title="The steps of Thought and Memory")


def kenning_names():
    yield [kenning.name for kenning in ravens.KENNINGS.values()]
    yield [kenning.meaning for kenning in ravens.KENNINGS.values()]


def ragnarok_odds():
    yield ["Your dice", "Hugin", "Munin", "Win"]
    for hoard in (0, 2, 4, 5, 6, 8, 10):
        odds = ravens.ragnarok_odds([hoard, 5, 5, 5])[0]
        yield [hoard, *(f"{float(chance):.1%}" for chance in (odds.hugin, odds.munin, odds.win))]

"""Names and lines for bots. The lab's bots choose the moves, and this gives them words to say."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from attrs import evolve

import ritualdice as rd
from ritualdice import polaris, ravens, roses

LOVERS = ("Anselm", "Corvin", "Idris", "Lucan", "Matteo", "Osric", "Rafael", "Tamsk", "Yusef")
BYNAMES = ("", " the Younger", " the Tall", " of the Hills", " the Quiet", " of the Sea")
TALES = {
    "faithful": (
        "Seven winters I was away, and he kept my lamp lit.",
        "A queen sent for him, and he sent back her ring.",
        "He still sets out two cups each night.",
    ),
    "courageous": (
        "The bridge was burning, and he walked across it to me.",
        "He went into the flood after a stranger's child.",
        "He told the tyrant no, and then told him why.",
    ),
    "honest": (
        "I asked if my song was good, and he told me.",
        "He rode nine miles to give back a penny.",
        "One lie would have freed him, and he served the year.",
    ),
    "temperate": (
        "At the king's own feast he asked for bread and water.",
        "They shouted at him for an hour, and he peeled a pear.",
        "He made one flask of wine last the whole siege.",
    ),
    "forgiving": (
        "He nursed the man who had burned his orchard.",
        "I broke his father's harp, and he asked if I was hurt.",
        "He left the door unlocked for the thief's return.",
    ),
    "cunning": (
        "One I know sold the same horse to three brothers.",
        "There is one who lost at cards all night, to learn where the key was kept.",
        "I hear of one who wept at a funeral that he had arranged.",
    ),
    "lustful": (
        "One I know has a ladder under every window in town.",
        "There is one who left his own wedding with the bridesmaid.",
        "I hear of one who calls us all Dearest, to be safe.",
    ),
    "crafty": (
        "One I know keeps a wax copy of the abbot's seal.",
        "There is one whose scales have a thumb's worth of lead in them.",
        "I hear of one whose pearls melt in the rain.",
    ),
    "vengeful": (
        "One I know salted a field over a word said in jest.",
        "There is one who keeps a list, and crosses off a name each spring.",
        "I hear of one who waited twenty years with the same knife.",
    ),
    "indulgent": (
        "One I know ate the seed corn, with honey.",
        "There is one who pawned his mother's bed for a yellow coat.",
        "I hear of one who slept through his own duel.",
    ),
}
CHALLENGES = ("Wicked words! Take them back.", "You were not there, and I was.")

PLACES = {
    "Two armies met at the ford, and the river has not yet run clear.": "ford",
    "A longship lies on its side, and the tide is handing back its crew.": "wreck",
    "The thaw has opened the pass, and shown who tried it in autumn.": "pass",
}
BODIES = (
    "A jarl, face down, with a ring on every finger but one.",
    "A boy in his father's helmet, which is far too large.",
    "A shield-maiden, still frowning at the sky.",
    "A priest, with dice sewn into his hem.",
    "A cook, who brought a ladle to all this.",
    "Two brothers, and I cannot tell which held up the other.",
    "A poet. His mouth is open, naturally.",
    "An old pilot, with amber knotted in her hair.",
)
SEARCHES = (
    "You missed the lining of the boot.",
    "There is something bright under the tongue.",
    "A locket, with nobody's picture in it.",
    "One more tug, and the buckle is mine.",
    "Who hides silver in a loaf?",
)
GIFTS = (
    "Odin himself wept to part with this.",
    "It is only a little cursed.",
    "Take it. It suits your dull feathers.",
    "Three kings died for this, two of them by accident.",
    "I was saving it for someone I liked.",
    "The dwarves took nine years over it.",
    "Do not ask where it has been.",
    "It sings, but only when you are away.",
)

KNIGHTS = (
    polaris.new_knight(
        "Vega",
        ice=3,
        light=4,
        offices=["Warden of the South Gate", "Bearer of the Dusk Banner"],
        passions=["Drive to Find Her Lost Patrol", "Moral: Leave Nobody Behind"],
        blessings=["Lantern of Still Water", "Cloak of First Snow"],
        techniques=["Lore: Old Roads", "Ability: Tracker"],
        relative="her sister Lyra",
    ),
    polaris.new_knight(
        "Altair",
        ice=4,
        light=3,
        offices=["Senator for the Harbour", "Judge of Duels"],
        passions=["Drive to Clear His Father's Name", "Moral: Never Strike First"],
        blessings=["Voice Like a Bell", "Ring of Blue Ice"],
        techniques=["Lore: The Law", "Trick: The Courteous Insult"],
        relative="his father Tarazed",
    ),
    polaris.new_knight(
        "Deneb",
        ice=2,
        light=4,
        offices=["Keeper of the Star Charts", "Tutor to the Heir"],
        passions=["Destiny to See the Last Dawn", "Drive to Map the Mistake"],
        blessings=["Glass That Shows the Dead", "Sleepless Eyes"],
        techniques=["Lore: Omens", "Ability: Climber"],
        relative="her aunt Sadr",
    ),
    polaris.new_knight(
        "Capella",
        ice=5,
        light=3,
        offices=["Captain of the Outer Wall", "Last of Her House"],
        passions=["Drive to Hold the Wall", "Moral: Keep Every Oath"],
        blessings=["Spear of Frozen Light", "White Hound"],
        techniques=["Ability: Commander", "Trick: The False Retreat"],
        relative="her son Almaaz",
    ),
)
# Each scene has an opening, a conflict, a victory and a defeat.
SCENES = (
    (
        "{} walks the wall at dusk, and finds the watch asleep.",
        "Something with too many hands is lifting the bar of the gate.",
        "{} drops the bar back, and the hands fall like leaves.",
        "The gate swings wide. By morning a street is missing.",
    ),
    (
        "The senate dances, and {} comes in with snow on both shoulders.",
        "Either they hear of the demons tonight, or the messenger is mocked.",
        "One by one the musicians stop, and they listen to {}.",
        "Someone laughs, and the music begins again.",
    ),
    (
        "Far out on the ice, {} follows a friend's footprints.",
        "The friend is waiting, with smoke for eyes, and holds out a hand.",
        "{} calls the friend by name until the smoke clears.",
        "{} comes home alone, and will not say what was promised.",
    ),
    (
        "Water drips in the hall where {} was born.",
        "A voice offers to stop the thaw, for one small betrayal.",
        "{} says no, and the drops freeze where they hang.",
        "The dripping stops. {} tells nobody why.",
    ),
)
# What the knight is up against in each of those scenes.
FOES = ("the thing at the gate", "the scoffing senate", "the lost friend", "the voice")
# Why a trait of each category bears on a conflict: in the Heart's words, and in the Snow Man's.
REASONS = {
    "office": (
        "{knight} is {trait}, and orders everyone in earshot to help against {foe}.",
        "As {trait}, {knight} has a duty elsewhere, and cannot stay to face {foe}.",
    ),
    "passion": (
        "To give way to {foe} would betray {trait}, so {knight} holds on.",
        "One word from {foe} about {trait}, and {knight} hesitates.",
    ),
    "blessing": (
        "{knight} turns the gift of {trait} on {foe}, who has never met its like.",
        "{knight} counts on the gift of {trait}, but {foe} has come ready for it.",
    ),
    "technique": (
        "Long practice at {trait} shows {knight} the one weak spot in {foe}.",
        "{knight} falls back on {trait}, which is just what {foe} expected.",
    ),
}
OBJECTIONS = ("That is a stretch. Nothing in this scene calls on it.", "I do not see how it bears.")


def voice(match: rd.AnyMatch, action: rd.BaseAction, rng: Random) -> rd.BaseAction:
    """A bot's action with names and words, or as it was if the rules would refuse those."""
    view, spoken = match.view(action.seat), action
    if isinstance(view, roses.View):
        spoken = _as_priestess(match, action, rng)
    elif isinstance(view, ravens.View):
        spoken = _as_raven(match, action, rng)
    elif isinstance(view, polaris.View):
        spoken = _as_knight(match, view, action, rng)
    return action if match.game.check(match.state, spoken) else spoken


def _one_of(lines: Sequence[str], table: rd.AnyMatch, rng: Random) -> str:
    """No line comes twice until its fellows have all been said."""
    said = Counter(past.words for past in table.actions if isinstance(past, rd.BaseAction))
    fewest = min(said[line] for line in lines)
    return rng.choice([line for line in lines if said[line] == fewest])


def _as_priestess(table: rd.AnyMatch, action: rd.BaseAction, rng: Random) -> rd.BaseAction:
    match action:
        case roses.Create():  # A name that went with the seat would give his maker away.
            taken = {*table.players, *(lover.name for lover in table.state.lovers)}
            for byname in BYNAMES:
                if free := [name + byname for name in LOVERS if name + byname not in taken]:
                    return evolve(action, lover=rng.choice(free))
        case roses.Invoke(trait=trait) if trait in TALES:
            return evolve(action, words=_one_of(TALES[trait], table, rng))
        case roses.Challenge():
            return evolve(action, words=_one_of(CHALLENGES, table, rng))
    return action


def _as_raven(table: rd.AnyMatch, action: rd.BaseAction, rng: Random) -> rd.BaseAction:
    match action:
        case ravens.Locate():
            words = _one_of(tuple(PLACES), table, rng)
            return evolve(action, facts=(("place", PLACES[words]),), words=words)
        case ravens.Find():
            return evolve(action, facts=(), words=_one_of(BODIES, table, rng))
        case ravens.Search():
            return evolve(action, facts=(), words=_one_of(SEARCHES, table, rng))
        case ravens.Give():
            return evolve(action, words=_one_of(GIFTS, table, rng))
    return action


def _as_knight(
    table: rd.AnyMatch, view: polaris.View, action: rd.BaseAction, rng: Random
) -> rd.BaseAction:
    knights = [knight for knight in view.knights if knight]
    scene = (view.scenes - 1) % len(SCENES)
    opening, conflict, victory, defeat = SCENES[scene]
    match action, view.phase:
        case polaris.Enlist(), _:
            known = {k.name for k in knights} | {fate.knight for fate in view.departed}
            new = [knight for knight in KNIGHTS if knight.name not in known]
            return polaris.Enlist(action.seat, new[0]) if new else action
        case polaris.Take(seat=seat), _ if own := view.knights[seat]:
            held = {trait.name for knight in knights for trait in knight.traits}
            takes = [take for take in table.legal_actions(seat) if isinstance(take, polaris.Take)]
            takes = [t for t in takes if t.trait.name not in held]
            takes = [t for t in takes if own.name not in t.trait.name]
            return action if action in takes or not takes else rng.choice(takes)
        case polaris.Frame(seat=seat, heart=heart), polaris.Resting():
            knight = view.knights[seat if heart is None else heart]
            opening = SCENES[view.scenes % len(SCENES)][0]
            return evolve(action, words=opening.format(knight and knight.name))
        case polaris.Declare(), _:
            return evolve(action, words=conflict)
        case polaris.Bid(trait=name), polaris.Bidding(side=side) if view.knight:
            foe = _foe(table, scene)
            for trait in view.knight.traits:
                if trait.name == name:
                    reason = REASONS[trait.category][side is polaris.Side.SNOW_MAN]
                    words = reason.format(knight=view.knight.name, trait=name, foe=foe)
                    return evolve(action, words=words)
        case polaris.Object(), _:
            return evolve(action, words=_one_of(OBJECTIONS, table, rng))
        case polaris.Narrate(), polaris.Narrating(result=result) if view.knight:
            ending = (victory if result.won else defeat).format(view.knight.name)
            effects = tuple(_noted(effect, _foe(table, scene)) for effect in action.effects)
            return evolve(action, words=ending, effects=effects)
    return action


def _foe(table: rd.AnyMatch, scene: int) -> str:
    """A conflict that a person declared is against a foe of their own."""
    declared = [past for past in table.actions if isinstance(past, polaris.Declare)]
    return FOES[scene] if declared and declared[-1].words == SCENES[scene][1] else "the foe"


def _noted(effect: polaris.Effect, foe: str) -> polaris.Effect:
    if effect.severity is polaris.Severity.NEGLIGIBLE:
        return evolve(effect, note=None)
    is_knight = effect.subject is polaris.Subject.KNIGHT
    return evolve(effect, note=f"marked by {foe}" if is_knight else foe)

"""Tables with chosen hands and opponents who follow a script, for lessons, puzzles, tests and the gallery.

A script is moves separated by semicolons: "0 play KH QS as 2 2; 1 call; 2 steal 0; 1 say holding 3 K".
A play claims a rank and, optionally, a count, and may end in "hidden", "shown" or "among" and cards.
"""

from collections.abc import Iterable, Iterator, Sequence

from game.ai.decision import NO_GESTURES, Decision, Gestures
from game.engine.actions import Action, Do, Pass, Play
from game.engine.cards import DECK
from game.engine.reading import FORMAT, TWISTS_FORMAT, Json, Record, read_action, read_record
from game.engine.views import View
from game.engine.writing import action_json
from game.storage.settings import SeatSetup
from game.table.runner import ONE_GAME, GameRunner
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON, seats_from


def actions(script: str) -> list[Json]:
    return [_action(*move.split()) for move in script.split(";") if move.strip()]


def _action(seat: str, do: str, *words: str) -> Json:
    action: Json = {"seat": int(seat), "do": do}
    if "drawing" in words:
        action["drawn"] = list(words[words.index("drawing") + 1 :])
        words = words[: words.index("drawing")]
    if do == "play":
        cards, _, claim = " ".join(words).partition(" as ")
        claim, blind, among = claim.partition(" among ")
        rank, *rest = claim.split()
        action |= {"cards": cards.split(), "rank": rank, **({"among": among.split()} if blind else {})}
        for word in rest:
            action |= {"count": int(word)} if word.isdigit() else {"shown": word == "shown"}
    elif do == "show":
        action["cards"] = list(words)
    elif do == "use":
        action["twist"] = words[0]
    elif do == "steal":
        action["from"] = int(words[0])
    elif do == "say":
        action |= {"line": words[0], **({"count": int(words[1]), "rank": words[2]} if words[1:] else {})}
    return action


def script_of(moves: Iterable[Action]) -> str:
    """The inverse of `actions`."""
    return "; ".join(" ".join(map(str, _words(action_json(move)))) for move in moves)


def _words(action: Json) -> Iterator[object]:
    yield from (action["seat"], action["do"], *action.get("cards", ()))
    if action["do"] == "play":
        yield from ("as", action["rank"], *[action["count"]] * (action["count"] != len(action["cards"])))
        yield from ["shown" if action["shown"] else "hidden"] if "shown" in action else ()
        yield from ("among", *action["among"]) if "among" in action else ()
    else:
        yield from (action[key] for key in ("from", "line", "count", "rank") if key in action)


def record_json(game: str, hands: Sequence[str], script: str = "", twists: Sequence[str] = (), **options: bool) -> Json:
    """The last seat deals. The cards that nobody is given are shared among the hands that end in "+"."""
    dealt = [hand.rstrip("+").split() for hand in hands]
    spare = [str(card) for card in DECK if not any(str(card) in hand for hand in dealt)]
    takers = [cards for cards, hand in zip(dealt, hands, strict=True) if hand.endswith("+")]
    for index, cards in enumerate(takers):
        cards += spare[index :: len(takers)]
    rules = {"game": game, **options, **({"twists": list(twists)} if twists else {})}
    return {
        "format": TWISTS_FORMAT if twists else FORMAT,
        "rules": rules,
        "dealer": len(hands) - 1,
        "hands": dealt,
        "actions": actions(script),
    }


def record(game: str, hands: Sequence[str], script: str = "", twists: Sequence[str] = (), **options: bool) -> Record:
    return read_record(record_json(game, hands, script, twists, **options))


class ScriptedOpponents:
    """Every opponent at a table. Each makes the scripted move that is its own, and otherwise lets things go."""

    def __init__(self, script: str, first_move: int) -> None:
        self._cues = []
        for action in map(read_action, actions(script)):
            self._cues.append((first_move, action))
            first_move += action.is_move

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        for move, action in self._cues:
            if move == view.moves and action.seat == view.seat:
                self._cues.remove((move, action))
                return Decision(action, 3.0 if view.turn is None and not view.pile else 0.5)
        lets_go = view.seat is not None and view.seat in view.waiting and view.may(Do.PASS)
        return Decision(Pass(view.seat or 0) if lets_go else None)


class _ScriptedRunner(GameRunner):
    def _with_draws(self, play: Play) -> Play:
        """A script may say whether its miscount shows."""
        return play if play.shown is not None else super()._with_draws(play)


def scripted_table(
    start: Record,
    script: str = "",
    people: Sequence[int] = (0,),
    seed: int = 1,
    setups: Sequence[SeatSetup] = (),
    scoreboard: Scoreboard = ONE_GAME,
) -> GameRunner:
    """`script` is what follows `start`. It lists the people's moves too, but they must make those themselves."""
    setups = setups or [SeatSetup(PERSON if seat in people else "easy") for seat in start.opening.seats]
    opponents = ScriptedOpponents(script, start.position.moves)
    return _ScriptedRunner(start, seats_from(setups, seed), seed, lambda *_: opponents, scoreboard)

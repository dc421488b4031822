"""Writes the engine's types in the public JSON notation."""

from game.engine import events
from game.engine.actions import Action, Do, Play, Say, Show, Steal, Use
from game.engine.cards import Cards, Claim
from game.engine.position import Position
from game.engine.reading import FORMAT, TWISTS_FORMAT, Json
from game.engine.rules import Rules
from game.engine.views import View

_SEAT_EVENTS = {events.Passed: "passed", events.TodSaid: "tod", events.Lapsed: "lapsed", events.Won: "won"}


def deal_json(rules: Rules, dealt: events.Dealt) -> Json:
    """A record without its actions."""
    hands = [_codes(hand) for hand in dealt.hands]
    version = TWISTS_FORMAT if rules.twists else FORMAT
    return {"format": version, "rules": rules_json(rules), "dealer": dealt.dealer, "hands": hands}


def rules_json(rules: Rules) -> Json:
    return {"game": rules.name, **rules.options, **_applicable(twists=list(map(str, rules.twists)) or None)}


def action_json(action: Action) -> Json:
    keys: Json = {}
    match action:
        case Play():
            keys = _applicable(
                cards=_codes(action.cards),
                **_claim(action.claim),
                shown=action.shown,
                among=_codes(action.among) if action.among else None,
            )
        case Show():
            keys = {"cards": _codes(action.cards)}
        case Steal():
            keys = {"from": action.victim}
        case Say():
            keys = {"line": action.line.value, **_claim(action.holding)}
        case Use():
            keys = {"twist": action.twist}
    return {"seat": action.seat, "do": action.do.value, **keys, **_applicable(drawn=_codes(action.drawn) or None)}


def position_json(position: Position) -> Json:
    return {
        "hands": [_codes(hand) for hand in position.hands],
        "pile": _codes(position.pile_cards),
        "aside": _codes(position.aside),
        "jokers": list(position.jokers),
        "joker_stack": position.joker_stack,
        "phase": position.phase.value,
        "turn": position.turn,
        "winner": position.winner,
    }


class ViewWriter:
    """Writes one seat's views of one game, converting each event only once. Its results share their events."""

    def __init__(self) -> None:
        self._events: list[Json] = []
        self._last_play: Json = {}
        self._read = 0

    def write(self, view: View) -> Json:
        for event in view.events.since(self._read):
            self._add(event)
        self._read = len(view.events)
        return {
            "seat": view.seat,
            "rules": rules_json(view.rules),
            "hand": _codes(view.hand),
            "hand_sizes": list(view.hand_sizes),
            "pile_size": view.pile_size,
            "jokers": list(view.jokers),
            "joker_stack": view.joker_stack,
            "phase": view.phase.value,
            "turn": view.turn,
            "rank_due": view.rank_due.code if view.rank_due else None,
            "may": [do.value for do in Do if do is not Do.USE and view.may(do)],  # the table uses a bot's trophies
            "events": self._events,
        }

    def _add(self, event: events.Event) -> None:
        if isinstance(event, events.BlindLearned):
            self._last_play.update(_seen(event.cards))
        elif not isinstance(event, events.Dealt):
            self._events.append(_event_json(event))
            if isinstance(event, events.Played):
                self._last_play = self._events[-1]


def _event_json(event: events.Event) -> Json:
    match event:
        case events.Played():
            keys = _applicable(**_claim(event.claim), landed=event.landed, blind=event.blind or None)
            return {"event": "played", "seat": event.seat, **keys, **_seen(event.cards)}
        case events.Called():
            verdict = {"cards": _codes(event.cards), "lie": bool(event.faults)}
            return {"event": "called", "seat": event.seat, "accused": event.accused, **verdict}
        case events.Caught():
            return {"event": "caught", "seat": event.seat, "accused": event.accused}
        case events.PickedUp():
            return {"event": "picked_up", "seat": event.seat, "size": event.size, **_seen(event.cards)}
        case events.PutAside():
            return _applicable(event="put_aside", size=event.size, seat=event.spender)
        case events.JokerWon():
            return {"event": "joker_won", "seat": event.seat, "from": event.victim}
        case events.Showed():
            return {"event": "showed", "seat": event.seat, "cards": _codes(event.cards)}
        case events.Said():
            return {"event": "said", "seat": event.seat, "line": event.line.value, **_claim(event.holding)}
        case events.Acted():
            return _applicable(event="twist", id=event.twist, seat=event.seat, other=event.other)
        case events.Moved():
            places = {"from": _place(event.source), "to": _place(event.target)}
            return {"event": "moved", **places, "size": event.size, **_seen(event.cards)}
        case events.Seen():
            return _applicable(event="seen", seat=event.viewer, of=event.owner, play=event.play, **_seen(event.cards))
        case events.Passed() | events.TodSaid() | events.Lapsed() | events.Won():
            return {"event": _SEAT_EVENTS[type(event)], "seat": event.seat}
    raise TypeError(f"{event} has no notation")


def _applicable(**keys: object) -> Json:
    return {key: value for key, value in keys.items() if value is not None}


def _place(place: events.Place) -> int | str:
    return place if isinstance(place, int) else place.value


def _claim(claim: Claim | None) -> Json:
    return {"rank": claim.rank.code, "count": claim.size} if claim else {}


def _seen(cards: Cards) -> Json:
    return {"cards": _codes(cards)} if cards else {}


def _codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]

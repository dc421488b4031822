"""What is true of a game, worked out afresh from its events and sharing no code with game.banter."""

from itertools import takewhile

from game.ai.characters import CAST
from game.engine.actions import Line
from game.engine.events import Called, Caught, Fault, JokerWon, PickedUp, Played, PutAside, Said, Showed
from game.engine.views import Onlooker, view_of


class Witness:
    def __init__(self, game, index):
        """The facts as they stand after the event at `index` of a transcript."""
        self.game = game
        self.view = view_of(game.moments[index].position, Onlooker.PUBLIC)
        self.events = list(self.view.events)
        self.last = self.events[-1]
        self.top = self.view.top
        self.rounds = []  # each play, with all that followed it
        for moment, event in zip(game.moments, self.events, strict=False):
            if isinstance(event, Played):
                self.rounds.append({"play": event, "act": moment.gesture, "views": {}, "doubts": [], "gone": False})
            elif self.rounds:
                self._add(self.rounds[-1], event)
        self.now = self.rounds[-1] if self.rounds else {"views": {}}
        self.play = self.now.get("play")
        self.call = self.now.get("call")
        self.calls = [each["call"] for each in self.rounds if "call" in each]

    @staticmethod
    def _add(this, event):
        if isinstance(event, Said) and not event.holding and not this["gone"] and event.seat != this["play"].seat:
            this["views"][event.seat] = event.line
            this["doubts"] += [event.seat] * (event.line is Line.DOUBT)
        elif isinstance(event, Called):
            this["call"] = event
        elif isinstance(event, PickedUp | PutAside) and not this["gone"]:
            this["gone"] = True
            this["size"] = event.size

    def count(self, lie, by=None, on=None):
        return sum(bool(c.faults) == lie and by in (None, c.seat) and on in (None, c.accused) for c in self.calls)

    def claimed(self, seat, rank):
        plays = [each["play"] for each in self.rounds]
        return sum(play.claim.size for play in plays if (play.seat, play.claim.rank) == (seat, rank))

    def turned_or_shown(self, rank):
        seen = [event.cards for event in self.events if isinstance(event, Called | Showed)]
        return len({card for cards in seen for card in cards if card.rank is rank})

    def fed(self, giver, taker):
        settled = [each for each in self.rounds if "call" in each and each["gone"]]
        return max((r["size"] for r in settled if (r["call"].winner, r["call"].loser) == (giver, taker)), default=0)

    def wrong_running(self, caller, accused):
        on_them = [call for call in reversed(self.calls) if call.accused == accused]
        return sum(call.seat == caller for call in takewhile(lambda call: not call.faults, on_them))

    def tips(self, seat, right):
        judged = [each for each in self.rounds if "call" in each and seat in each["views"]]
        return sum(((r["views"][seat] is Line.DOUBT) == bool(r["call"].faults)) == right for r in judged)

    def on_tilt(self, seat, at):
        """From a hothead's third wrong call running, for four more plays of theirs or until it catches them."""
        run = 0
        plays_left = -1
        for event in self.events:
            if isinstance(event, Played) and event.seat == at:
                plays_left -= 1
            elif isinstance(event, Called) and event.accused == at:
                run = 0 if event.faults else run + (event.seat == seat)
                if event.seat == seat:
                    plays_left = -1 if event.faults else 4 if run == 3 else plays_left
        character = CAST.get(self.game.seats[seat].id)
        return bool(character and character.hothead) and plays_left >= 0

    def facts(self, me, them, earlier):
        """`earlier` are the transcripts of the games before, the oldest first."""
        seats = self.game.seats
        call = self.call
        play = self.play
        last = self.last
        act = self.now["act"] if play and seats[play.seat].is_person else None
        alike = [r for r in self.rounds[:-1] if act and r["act"] == act and r["play"].seat == play.seat]
        verdict = alike[-1].get("call") if alike else None
        holding = last.holding if isinstance(last, Said) else None
        doubtful = (each.landed - each.claim.size for each in self.view.pile if each.seat == them)
        size = self.view.hand_sizes[them]
        anyones_call = self.view.rules.name != "stockholm"
        return {
            **{name: seats[them].id == name for name in CAST},
            **{name: act == name and play.seat == them for name in ("smirk", "sigh", "stare")},
            "their_cards": size and size + sum(extra for extra in doubtful if extra in (1, 2)),
            "claimed": play.claim.size if play else 0,
            "blind": bool(play and play.blind),
            "bad_cards": sum(card.rank is not call.claim.rank for card in call.cards) if call else 0,
            "may_call": bool(self.top and self.top.seat != them and all(self.view.hand_sizes))
            and (anyones_call or self.view.turn == them),
            "held": holding.size if holding else 0,
            "clash": bool(holding and self.top)
            and (self.top.seat, self.top.claim.rank) == (me, holding.rank)
            and holding.size + self.top.claim.size > 4,
            "act_lied": bool(verdict and verdict.faults),
            "act_true": bool(verdict and not verdict.faults),
            "skip": bool(call) and call.due not in (None, call.claim.rank),
            "miscount": bool(call and Fault.COUNT in call.faults),
            "last_cards": isinstance(last, PickedUp) and bool(call) and not self._before_the_call()[call.accused],
            "i_doubted": self.now["views"].get(me) is Line.DOUBT,
            "i_vouched": self.now["views"].get(me) is Line.VOUCH,
            "i_caught": self.count(True, me, them),
            "they_caught": self.count(True, them, me),
            "i_wronged": self.count(False, me, them),
            "they_wronged": self.count(False, them, me),
            "they_fed": self.fed(them, me),
            "they_robbed": self.events.count(JokerWon(them, me)),
            "they_doubted": sum(each["doubts"].count(them) for each in self.rounds if each["play"].seat == me),
            "my_lies": self.count(True, on=me),
            "their_lies": self.count(True, on=them),
            "their_truths": self.count(False, on=them),
            "their_misses": self.count(False, by=them),
            "their_calls": sum(each.seat == them for each in self.calls),
            "their_plays": sum(each["play"].seat == them for each in self.rounds),
            "their_words": sum(isinstance(each, Said) and each.seat == them for each in self.events),
            "their_good_tips": self.tips(them, right=True),
            "their_bad_tips": self.tips(them, right=False),
            "title": 0,  # no transcript is of a person with a rating, or of Tod's last stand
            "rattled": False,
            "tilted": self.on_tilt(me, them),
            **_memories(seats[me], seats[them], earlier),
        }

    def _before_the_call(self):
        return [len(hand) for hand in self.game.moments[len(self.events) - 3].position.hands]


def _memories(me, them, earlier):
    shared = [game for game in reversed(earlier) if them.is_person and me in game.seats and them in game.seats]
    winners = [game.seats[game.moments[-1].position.winner] for game in shared]
    known = {
        "met": len(shared),
        "their_streak": len(list(takewhile(them.__eq__, winners))),
        "my_streak": len(list(takewhile(me.__eq__, winners))),
    }
    if not shared:
        facts = ("i_caught", "they_caught", "they_fed", "their_lies", "their_misses", "they_forgot")
        return known | {f"last_{name}": 0 for name in facts}
    then = Witness(shared[0], -1)
    i = shared[0].seats.index(me)
    they = shared[0].seats.index(them)
    return known | {
        "last_i_caught": then.count(True, i, they),
        "last_they_caught": then.count(True, they, i),
        "last_they_fed": then.fed(they, i),
        "last_their_lies": then.count(True, on=they),
        "last_their_misses": then.count(False, by=they),
        "last_they_forgot": sum(isinstance(each, Caught) and each.accused == they for each in then.events),
    }

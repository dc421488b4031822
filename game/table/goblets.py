"""Last one standing, after a deal: who goes before Tod, what they drink, and the next deal."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from game.engine.games import GAMES
from game.engine.psycho import Psycho
from game.table import chance
from game.table.house_twist import with_house_twists
from game.table.knockout import CARDS_EACH, GOBLETS, Knockout
from game.table.notes import Note
from game.table.revealed_game import reveal
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import Seat, at_a_short_table


class Goblets:
    def __init__(self, runner: GameRunner, save: Callable[[], None]) -> None:
        self._runner = runner
        self._save = save

    @property
    def knockout(self) -> Knockout:
        return self._runner.scoreboard.knockout

    @property
    def cards_left(self) -> int:
        return max(map(len, self._runner.position.hands))

    @property
    def summoned(self) -> list[int]:
        """Everybody with most cards, clockwise from the winner."""
        end = self._runner.position
        assert end.winner is not None
        clockwise = [*end.seats[end.winner + 1 :], *end.seats[: end.winner]]
        return [seat for seat in clockwise if len(end.hands[seat]) == self.cards_left]

    @property
    def next_to_drink(self) -> int | None:
        return next((seat for seat in self.summoned if seat not in self.knockout.picks), None)

    def poisons_for(self, seat: int) -> int:
        return min(GOBLETS, 1 + self.knockout.visits.get(self._runner.seats[seat].id, 0))

    def drink(self, seat: int, goblet: int) -> frozenset[int]:
        """Returns the poisoned goblets. The pick is stored first, so that quitting gives no second one."""
        self._change(picks={seat: goblet} | self.knockout.picks)
        return self._poisoned(seat)

    def bet(self, bettor: str, play: int, lie: bool) -> None:
        bets = self.knockout.bets
        self._change(bets=bets | {bettor: {play: lie} | bets.get(bettor, {})})

    def close(self) -> None:
        self._change(closed=True)

    def score(self) -> Knockout:
        """With this deal's drinks so far, and its bets, added. Bets are settled only now, since they show the lies."""
        knockout = self.knockout
        seats = self._runner.seats
        drunk = [seat for seat in self.summoned if seat in knockout.picks]
        fallen = [seat for seat in drunk if knockout.picks[seat] in self._poisoned(seat)]
        lies = {each.play.number: bool(each.faults) for each in reveal(self._runner).plays}
        bets = [(who, lies.get(play) == lie) for who, own in knockout.bets.items() for play, lie in own.items()]
        return replace(
            knockout,
            visits=dict(Counter(knockout.visits) + Counter(seats[seat].id for seat in drunk)),
            out=knockout.out | {seats[seat].id: knockout.deal for seat in fallen},
            right_bets=dict(Counter(knockout.right_bets) + Counter(who for who, right in bets if right)),
            wrong_bets=dict(Counter(knockout.wrong_bets) + Counter(who for who, right in bets if not right)),
            bets={},
            picks={},
        )

    def standing(self) -> list[Seat]:
        out = self.score().out
        return [seat for seat in self._runner.seats if seat.id not in out]

    def next_deal(self) -> GameRunner | None:
        """None once one player is left, or no person who has not stepped out."""
        runner = self._runner
        seats = self.standing()
        if len(seats) < 2 or not any(runner.seats[seat] in seats for seat in runner.present):
            return None
        seed = chance.derive(runner.seed, "next deal")
        knockout = replace(self.score(), deal=self.knockout.deal + 1)
        game = GAMES[knockout.game if len(seats) > 2 else Psycho.name]
        rules = with_house_twists(
            game.with_options(knockout.options), knockout.twists, runner.scoreboard.night.draw_twist, seed
        )
        away = [runner.seats[seat] for seat in runner.people - runner.present]
        notes = tuple(Note("left", seat=index) for index, seat in enumerate(seats) if seat in away)
        new_seats = {runner.seats.index(seat): index for index, seat in enumerate(seats)}
        so_far = runner.scoreboard.after(runner.position).moved(new_seats)
        scoreboard = replace(so_far, wins={}, notes=notes, knockout=knockout)
        deal = fresh_deal(rules, len(seats), seed, cards=CARDS_EACH)
        return GameRunner(deal, seats, seed, at_a_short_table, scoreboard, tells=runner.tells, cards=CARDS_EACH)

    def _poisoned(self, seat: int) -> frozenset[int]:
        return frozenset(chance.rng(self._runner.seed, "goblets", seat).sample(range(GOBLETS), self.poisons_for(seat)))

    def _change(self, **changes: object) -> None:
        self._runner.scoreboard = replace(self._runner.scoreboard, knockout=replace(self.knockout, **changes))
        self._save()

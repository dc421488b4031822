"""One night's rules: sitting down, what a table pays or costs, taking trophies, and the end."""

from game.ai.characters import CAST, TOD
from game.ai.levels import LEVELS
from game.engine.errors import GameError
from game.engine.games import GAMES
from game.engine.reasons import Reason
from game.engine.rules import MOST_SEATS
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS, ids_of
from game.lock_in.interludes import Answer, draw_scene, gift, interludes, why_not_answer
from game.lock_in.night_code import LAST_POOL, NightCode, read_code
from game.lock_in.offers import NIGHT_GAMES, TODS, draw_last_table, draw_offers
from game.lock_in.tiers import TIERS, most_lives
from game.storage.lock_in_progress import (
    LockInNight,
    LockInProgress,
    PastNight,
    PlayedTable,
    Seated,
    Spoil,
    TableOffer,
)

MOST_TROPHIES = 4
MOST_TAB = 12
_REGULARS = 5  # few enough that each is met again
SCENES_AFTER = (1, 3, 5, 6)  # tables


class NightRun:
    """Changes a person's stored progress in place. The caller saves it."""

    def __init__(self, progress: LockInProgress) -> None:
        self.progress = progress

    @property
    def night(self) -> LockInNight:
        return self.progress.night

    @property
    def code(self) -> NightCode:
        return read_code(self.night.code)

    @property
    def goes_on(self) -> bool:
        return is_sound(self.night) and not self.night.result

    @property
    def highest_tier(self) -> int:
        return min(TIERS, self.progress.tiers_won + 1)

    @property
    def pool(self) -> int:
        """The pool grows after each night in which a table was won."""
        return min(LAST_POOL, self._nights_with_a_win)

    @property
    def pool_has_just_grown(self) -> bool:
        return any(each.won for each in self.night.played) and self._nights_with_a_win <= LAST_POOL

    @property
    def _nights_with_a_win(self) -> int:
        return sum(each.tables > 0 for each in self.progress.past.values())

    @property
    def table(self) -> TableOffer:
        """The one that the person is seated at."""
        return self.night.offers[self.night.seated[0].offer]

    @property
    def table_id(self) -> str:
        return f"{self.night.number}.{len(self.night.played) + 1}"

    @property
    def tells(self) -> int:
        return self.code.seed("tells")

    @property
    def gift(self) -> str:
        """What the open scene can give."""
        return gift(self.code, self.night, self.night.scene)

    def why_not_answer(self, answer: Answer) -> Reason | None:
        return why_not_answer(self.code, self.night, self.night.scene, answer)

    def awaits(self, table_id: str) -> bool:
        return self.goes_on and bool(self.night.seated) and table_id == self.table_id

    def begin(self, code: NightCode) -> None:
        """Any night in progress is given up."""
        if self.goes_on:
            self._finish(won=False)
        regulars = code.dice("regulars").sample([each for each in CAST if each != TOD], _REGULARS)
        self.progress.night = LockInNight(
            code=str(code),
            number=max(self.night.number, len(self.progress.past)) + 1,
            repeat=any(each.code.endswith(code.letters) for each in self.progress.past.values()),
            lives=most_lives(code.tier),
            regulars=regulars,
            last_table=draw_last_table(code, regulars),
        )
        self.draw_offers()

    def draw_offers(self) -> None:
        self.night.offers = draw_offers(self.code, self.night)

    def stakes_at(self, offer: TableOffer) -> list[str]:
        """The rivals' trophies that the person can stake one against."""
        theirs = (trophy for rival in offer.rivals for trophy in rival.trophies if trophy not in self.night.trophies)
        return list(theirs) if self.own_stakes_at(offer) else []

    def own_stakes_at(self, offer: TableOffer) -> list[str]:
        """A stake must be something to lose: a trophy that plays at this table, while a life is to spare."""
        at_risk = offer.danger != TODS and self.night.lives > 1
        return [each for each in self.night.trophies if at_risk and offer.game in TWISTS[each].games]

    def sit(self, offer: int, stake: str = "", against: str = "") -> None:
        self.night.seated = (Seated(offer, stake, against),)

    def settle(self, played: PlayedTable) -> None:
        """End the table that the person is seated at. `played` says how it went."""
        night = self.night
        table = self.table
        (seated,) = night.seated
        played.game = table.game
        played.twist = table.twist
        played.rivals = [rival.character for rival in table.rivals]
        played.danger = table.danger
        played.stake = seated.stake
        played.against = seated.against
        night.played += (played,)
        night.seated = ()
        night.extra_cards = 0
        if played.won:
            self.add_lives(table.life)
            self.add_to_the_tab(table.tab)
            night.spoils = tuple(
                Spoil(each) for each in ([seated.against] * bool(seated.against), table.trophies) if each
            )
        else:
            night.lives -= 1
            night.trophies = [each for each in night.trophies if each != seated.stake]
        if not night.lives or (played.won and table.danger == TODS):
            self._finish(played.won)
            return
        self.take_what_needs_no_choice()
        night.scene = draw_scene(self.code, night) if len(night.played) in SCENES_AFTER else ""

    def take(self, trophy: str = "", instead_of: str = "") -> None:
        """Take one of the next spoil, or with no `trophy` none. With full pockets it replaces `instead_of`."""
        night = self.night
        if trophy:
            kept = [each for each in night.trophies if each != instead_of]
            assert trophy in night.spoils[0].trophies and len(kept) < MOST_TROPHIES
            night.trophies = [*kept, trophy]
            self.progress.found[trophy] = self.progress.found.get(trophy, 0) + 1
        later = ([each for each in spoil.trophies if each != trophy] for spoil in night.spoils[1:])
        night.spoils = tuple(Spoil(each) for each in later if each)
        self.take_what_needs_no_choice()

    def take_what_needs_no_choice(self) -> None:
        spoils = self.night.spoils
        if spoils and len(spoils[0].trophies) == 1 and len(self.night.trophies) < MOST_TROPHIES:
            self.take(spoils[0].trophies[0])
        self.draw_offers()  # so that no prize is already carried

    def add_lives(self, lives: int) -> None:
        self.night.lives = min(most_lives(self.code.tier), self.night.lives + lives)

    def add_to_the_tab(self, cards: int) -> None:
        self.night.tab = max(0, min(MOST_TAB, self.night.tab + cards))

    def give_up(self) -> None:
        self._finish(won=False)

    def best_nights(self) -> list[PastNight]:
        past = self.progress.past.values()
        return sorted(
            past, key=lambda each: (each.won, each.won and each.code[:1], each.tables, each.lives), reverse=True
        )

    def _finish(self, won: bool) -> None:
        night = self.night
        night.result = "won" if won else "lost"
        night.seated = ()
        night.spoils = ()
        night.scene = ""
        tables = sum(each.won for each in night.played)
        self.progress.past[str(night.number)] = PastNight(night.code, won, tables, night.lives, night.trophies)
        if won and not night.repeat and self.code.tier <= self.highest_tier:
            self.progress.tiers_won = max(self.progress.tiers_won, self.code.tier)


def is_sound(night: LockInNight) -> bool:
    """Whether a stored night names only things that exist. The journal may have been edited."""
    try:
        read_code(night.code)
    except GameError:
        return False
    trophies = [
        *night.trophies,
        *(each for spoil in night.spoils for each in spoil.trophies),
        *(each for offer in night.offers for each in offer.trophies),
        *(each for table in night.seated for each in (table.stake, table.against) if each),
        *(each for table in night.played for each in (table.stake, table.against) if each),
        *(each for table in night.played for each in table.acts),
    ]
    characters = [*night.regulars, *night.known_tells]
    characters += [each for table in night.played for each in (*table.rivals, table.winner) if each]
    return (
        set(trophies) <= set(ids_of(TwistKind.TROPHY))
        and len(set(night.trophies)) == len(night.trophies) <= MOST_TROPHIES
        and set(characters) <= CAST.keys()
        and len(set(night.regulars)) == _REGULARS
        and {night.scene, *night.scenes} <= {"", *interludes()}
        and all(table.game in NIGHT_GAMES and table.rivals for table in night.played)
        and all(map(_is_a_table, (night.last_table, *night.offers)))
        and night.last_table.danger == TODS
        and all(spoil.trophies for spoil in night.spoils)
        and len(night.seated) <= 1
        and max((each.offer for each in night.seated), default=0) < len(night.offers)
        and bool(night.lives or night.result)
    )


def _is_a_table(offer: TableOffer) -> bool:
    held = {*ids_of(TwistKind.TROPHY, offer.game), *ids_of(TwistKind.CHEAT, offer.game)}
    return (
        offer.game in NIGHT_GAMES
        and GAMES[offer.game].fewest_seats <= 1 + len(offer.rivals) <= MOST_SEATS // 2
        and (offer.danger != TODS or not set(offer.rivals[0].trophies[:1]).isdisjoint(ids_of(TwistKind.CHEAT)))
        and offer.twist in ("", *ids_of(TwistKind.HOUSE, offer.game))
        and all(each.character in CAST and each.level in LEVELS and set(each.trophies) <= held for each in offer.rivals)
    )

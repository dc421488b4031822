"""The table as one viewer sees it: the parts, composed and drawn in order."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

from game.ai.decision import NO_GESTURES, Gestures
from game.engine.cards import Card, Cards
from game.engine.views import View
from game.road.stops import stop_named
from game.storage.settings import Settings
from game.table.game_features import features_of
from game.table.scoreboard import Scoreboard
from game.table.seats import Seat, lone_player
from game.ui.art import table_top
from game.ui.art.backs import back_named
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import card_picture
from game.ui.art.fonts import Font
from game.ui.art.rooms import is_a_room, room_for
from game.ui.board import card_positions, centre
from game.ui.board.card_layer import CardLayer
from game.ui.board.claim_draft import ClaimDraft
from game.ui.board.compact_layout import lay_out_compactly
from game.ui.board.cutscene import Cutscene, spot_of
from game.ui.board.dare_pins import DarePins
from game.ui.board.effects import Effects
from game.ui.board.hand import Hand
from game.ui.board.host_cameo import HostCameo
from game.ui.board.layout import Layout, lay_out
from game.ui.board.log import Log
from game.ui.board.plates import Plates, on_turn
from game.ui.board.seated_figures import SeatedFigures
from game.ui.board.sorting import in_order
from game.ui.board.speech_bubbles import SpeechBubbles
from game.ui.board.twist_places import draw_face_up_cards
from game.ui.figures.figure import Act
from game.ui.figures.gestures import act_of
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.short_names import short_name

_SHORT_NAME = (17, 124)  # the size and the width of a name in the pile's label


class Board:
    def __init__(
        self,
        view: View,
        players: Sequence[Seat],
        scoreboard: Scoreboard,
        settings: Settings,
        say: TextCatalogue,
        canvas: Canvas,
        dice: Random,
        gestures: Gestures = NO_GESTURES,
    ) -> None:
        """`gestures` is the game's own, and grows with it. Only those of plays in the view are used."""
        self._gestures = gestures
        self.players = players
        self.scoreboard = scoreboard
        self.settings = settings
        self.say = say
        self.view = view
        self.canvas = canvas
        self.dice = dice
        self.features = features_of(view.rules)
        self.names = [player.name for player in players]
        self.bubbles = SpeechBubbles()
        self.effects = Effects()
        self.host = HostCameo()
        self.pins = DarePins()
        # The director sets these two. The first is given the game's seconds, and returns whether anything changed.
        self.on_update: Callable[[float], bool] = lambda seconds: False
        self.on_awaiting_the_answer: Callable[[], None] = lambda: None
        self.room = next(filter(is_a_room, (scoreboard.origin.stop, settings.room, view.rules.name)))
        self.back = back_named(settings.card_back)
        self.seated = SeatedFigures([player.face for player in players], self._layout(), self.back.field)
        if scoreboard.origin.rattled and (stop := stop_named(scoreboard.origin.stop)) and stop.is_played_by(players):
            self.seated.figures[stop.hosts_seat(players)].rattled = True
        self.cutscene: Cutscene | None = None
        self.prerender_queue: deque[Iterator[None]] = deque()  # each step draws a picture into the cache
        self.ring: float | None = None
        self.rebuild(view)
        self.resize(canvas)

    @property
    def layout(self) -> Layout:
        return self.seated.layout

    @property
    def log_is_pinned(self) -> bool:
        """A compact window has no room to keep it open."""
        return self.settings.log_pinned and not self.canvas.is_compact

    @property
    def active(self) -> int | None:
        """The seat that is marked as on turn. A person is not marked while a timed ring is running."""
        seat = None if self.plates.dealing else on_turn(self.view)
        ring_runs = self.ring is not None and self.settings.clocks != "untimed"
        return None if seat is not None and self.players[seat].is_person and ring_runs else seat

    @property
    def lit(self) -> int | None:
        """The seat under the spotlight. A gesture holds it until it is over, though the turn has moved on."""
        top = self.view.top
        gesture = top and self._gestures.get(top.number)
        return (
            top.seat
            if top and gesture and self.seated.figures[top.seat].doing in (Act.PLAYING, act_of(gesture))
            else self.active
        )

    def rebuild(self, view: View) -> None:
        """Start again from a view. Nothing private to the previous viewer is kept."""
        self.view = view
        self.cards = CardLayer(view)
        self.hand = Hand()
        self.draft = ClaimDraft()
        self.log = Log(self.players, self.say, self._gestures)
        self.plates = Plates(self.players, view, self.scoreboard, self.say)
        self.show(view)
        self.lay_out()

    def resize(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.log.word_again(self.view, self.scoreboard.notes)
        self.short_names = [
            short_name(each, self.names, self.say, canvas, *_SHORT_NAME, Font.BOLD) for each in self.names
        ]
        self.bubbles.hush()
        self.pins.place_again()
        self.lay_out()
        self.prerender_queue = deque([self.prerender_deck(), self.seated.prerender(canvas)])

    def prerender_deck(self) -> Iterator[None]:
        for card in self.features.deck:
            card_picture(card, self.canvas.px(card_positions.HAND_CARD), self.canvas.card_style, None)
            yield

    def lay_out(self) -> None:
        layout = self._layout()
        if layout.seats != self.layout.seats:
            self.bubbles.place_again()
            self.pins.place_again()
        self.host.place_again()
        self.seated.layout = layout
        self.settle()

    def show(self, view: View) -> None:
        """Let the counters, the plates and the log catch up with a beat."""
        self.view = view
        self.plates.follow(view)
        self.seated.lean(view.pile_size)
        for seat, figure in enumerate(self.seated.figures):
            figure.furious = self.plates.is_on_tilt(seat)
        self.log.follow(view, self.scoreboard.notes)

    def take_note(self, scoreboard: Scoreboard) -> None:
        self.scoreboard = scoreboard
        self.log.follow(self.view, scoreboard.notes)

    def await_the_answer(self) -> None:
        """Before the answers to last cards, clear everything that would show whether Tod was said."""
        self.cutscene = None
        self.bubbles.hush()
        self.seated.compose()
        if self.view.top:
            self.seated.watch(self.view.top.seat)
        self.on_awaiting_the_answer()

    def in_order(self, cards: Cards) -> Cards:
        return in_order(cards, self.settings.hand_order, self.view)

    def arrange(self) -> None:
        holder = self.layout.holder
        held = [] if holder is None else self.cards.hands[holder]
        face_up = tuple(sprite.side for sprite in held if isinstance(sprite.side, Card))
        face_up = self.in_order(face_up)
        face_down = self.hand.hold(face_up, len(held) - len(face_up), self.layout)
        with self.canvas.unscaled(above_a_caption=True):
            close_up = self.canvas.area if self.cutscene else None
        self.cards.arrange(self.layout, self.hand.looks(), face_down, close_up)

    def settle(self) -> None:
        self.arrange()
        self.cards.settle()
        self.plates.settle()
        self.seated.settle()
        self._fill_fans()

    def prerender(self) -> bool:
        """Draw one picture ahead of need. Returns whether there was any to draw."""
        while self.prerender_queue:
            if next(self.prerender_queue[0], True) is None:
                return True
            self.prerender_queue.popleft()
        return False

    def update(self, seconds: float, still: bool) -> bool:
        changes = [part.update(seconds) for part in (self.cards, self.plates, self.bubbles, self.effects)]
        changes.append(self.on_update(seconds))
        if still:
            self.cards.settle()
        self._fill_fans()
        changes.append(self.seated.update(seconds, still))
        if self.cutscene:
            changes.append(self.cutscene.update(seconds, still) or self.cutscene.over)
            if self.cutscene.over:
                self.cutscene = None
        return any(changes)

    def draw(self, canvas: Canvas, still: bool, controls: Callable[[Canvas], None]) -> None:
        canvas.names = self.say.names(self.names)
        layout = self.layout
        if self.cutscene:
            self.cutscene.draw(canvas, still)
            with canvas.unscaled(above_a_caption=True):
                self.cards.draw_showcase(canvas, self.back)
                self.host.draw_over_a_cutscene(canvas, [spot_of(actor, canvas.area) for actor in self.cutscene.actors])
            return
        self._draw_people(canvas)
        centre.draw_under_cards(canvas, layout, self.view, self.features)
        if self.ring is not None:
            centre.draw_ring(canvas, layout, self.ring)
        self.cards.draw_felt(canvas, self.back)
        if not self.cards.showcase:
            centre.draw_totals(canvas, layout, self.view, self.say)
            centre.draw_plaque(canvas, layout.plaque, self.view, self.names, self.say)
            if (top := self.view.top) and (gesture := self._gestures.get(top.number)):
                centre.draw_gesture(canvas, layout.plaque, self.players[top.seat].face, gesture)
        self.cards.draw_held(canvas, layout, self.back, self.hand.lifted)
        showcase = self.cards.showcase_poses(layout)
        self.plates.draw(canvas, layout, self.active, self.effects.heading_rect(canvas, layout, showcase))
        self.cards.draw_jokers(canvas, self.back)
        controls(canvas)
        draw_face_up_cards(canvas, layout, self.view)
        self.pins.draw(canvas, layout, self.view.jokers, self.say.dare, self._signed)
        self.effects.draw_shade(canvas, layout)
        self.cards.draw_air(canvas, layout, self.back, self.hand.lifted)
        log_in_sight = self.log.pulled_out or self.log_is_pinned
        self.effects.draw(canvas, layout, showcase, still, log_in_sight)
        self.host.draw_at_the_table(canvas, layout, self.players)
        self.bubbles.draw(canvas, layout, still)
        if not (self.effects.heading or self.effects.dark):
            self.plates.draw_notes(canvas, layout, self.view)

    def _signed(self, seat: int, dare: str) -> str:
        return self.say("party.signed", who=self.short_names[seat], dare=self.say.dare(dare))

    def _draw_people(self, canvas: Canvas) -> None:
        edge = self.layout.edge
        table = (room_for(canvas, self.room), canvas.area.size, canvas.pixels, edge)
        canvas.put(table_top.room_and_table(*table), (0, 0), "topleft")
        if self.lit is not None and not canvas.high_contrast and (spot := self.layout.seats[self.lit].spot):
            size = (canvas.px(680 * spot.scale), canvas.px(edge.y_at(0) + 20))
            if beam := table_top.spotlight(size):
                canvas.put(beam, (spot.anchor[0], 0), "midtop")
        self.seated.draw_bodies(canvas)
        canvas.put(table_top.far_side(*table), (0, table_top.far_side_top(edge, canvas.unit) / canvas.unit), "topleft")
        self.seated.draw_arms(canvas)

    def _layout(self) -> Layout:
        alone = lone_player(self.players) is not None
        if self.canvas.is_compact:
            return lay_out_compactly(self.canvas.area, self.features, len(self.players), self.view.seat, alone)
        stars = self.scoreboard.night.match > 1
        return lay_out(
            self.canvas.area, self.features, len(self.players), self.view.seat, alone, self.settings.log_pinned, stars
        )

    def _fill_fans(self) -> None:
        for figure, hand in zip(self.seated.figures, self.cards.hands, strict=True):
            figure.cards = sum(not sprite.flying for sprite in hand)

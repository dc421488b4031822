"""The table as one viewer sees it: the parts, composed and drawn in order."""

from collections.abc import Callable, Sequence
from random import Random

from game.engine.cards import Card
from game.engine.views import View
from game.storage.settings import Settings
from game.table.outline import outline_of
from game.table.seats import Seat
from game.ui import wording
from game.ui.art.canvas import Canvas
from game.ui.art.cards import card_picture
from game.ui.art.fonts import Font
from game.ui.art.rooms import room
from game.ui.board import centre
from game.ui.board.card_layer import CardLayer
from game.ui.board.effects import Effects
from game.ui.board.hand import Hand
from game.ui.board.layout import lay_out
from game.ui.board.log import Log
from game.ui.board.poses import HAND_CARD
from game.ui.board.seats import Seats
from game.ui.board.speech import Speech
from game.ui.theme import CREAM, PLUM


class Board:
    def __init__(self, view: View, players: Sequence[Seat], settings: Settings, canvas: Canvas, dice: Random) -> None:
        self.players, self.settings, self.dice = players, settings, dice
        self.outline = outline_of(view.rules)
        self.names = [player.name for player in players]
        self.speech, self.effects = Speech(), Effects(dice)
        self._canvas = canvas
        self.rebuild(view)
        self.resize(canvas)

    def rebuild(self, view: View) -> None:
        """Start again from a view. Nothing of the last viewer's is kept."""
        self.view, self.cards, self.hand, self.log = view, CardLayer(view), Hand(), Log(self.names)
        faces = [player.face for player in self.players]
        self.seats = Seats(self.names, faces, view, self.dice)
        self.log.follow(view)
        self._lay_out()

    def resize(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._lay_out()
        # Drawn now, so that no frame of an animation has to.
        self._draw_room(canvas)
        for card in self.outline.deck:
            card_picture(card, canvas.px(HAND_CARD), self.settings.four_colour, None)

    def show(self, view: View) -> None:
        """Let the counters, the plates and the log catch up with a beat."""
        self.view = view
        self.seats.due_sizes = list(view.hand_sizes)
        self.log.follow(view)

    def arrange(self) -> None:
        held = self.cards.hands[self.layout.holder] if self.layout.holder is not None else []
        face_up = tuple(sprite.side for sprite in held if isinstance(sprite.side, Card))
        face_down = self.hand.hold(face_up, len(held) - len(face_up), self.layout)
        self.cards.arrange(self.layout, self.hand.looks(), face_down)

    def settle(self) -> None:
        self.arrange()
        self.cards.settle()
        self.seats.settle()

    def update(self, seconds: float, still: bool) -> bool:
        changes = (
            self.cards.update(seconds),
            self.seats.update(seconds, still, self.layout),
            self.speech.update(seconds),
            self.effects.update(seconds, still),
        )
        if still:
            self.cards.settle()
        return any(changes)

    def draw(self, canvas: Canvas, still: bool, controls: Callable[[Canvas], None]) -> None:
        """`controls` draws whatever the scene lays on the felt."""
        layout, view, four_colour = self.layout, self.view, self.settings.four_colour
        self._draw_room(canvas)
        centre.draw_under_cards(canvas, layout, view, self.outline)
        self.cards.draw_felt(canvas, four_colour)
        canvas.panel(layout.panel, "#100d24e6", 18, edge=PLUM)
        title = wording.title(view.rules, self.settings)
        canvas.text(
            title, (layout.panel.centerx, layout.panel.y + 24), 21, CREAM, Font.DISPLAY, widest=layout.log.w - 8
        )
        self.log.draw(canvas, layout.log, four_colour)
        controls(canvas)
        self.cards.draw_held(canvas, layout, four_colour, self.hand.lifted)
        self.hand.draw_marks(canvas)
        self.effects.draw_dark(canvas)  # the faces stay lit
        self.seats.draw_faces(canvas, layout)
        self.cards.draw_fans(canvas, layout, four_colour)
        self.seats.draw_plates(canvas, layout, view, notes=not self.effects.heading)
        showcase = self.cards.showcase_poses(layout) if self.cards.showcase else []
        self.effects.draw_backing(canvas, showcase)
        self.cards.draw_air(canvas, layout, four_colour, self.hand.lifted)
        self.speech.draw(canvas, layout, still)
        self.effects.draw(canvas, layout, showcase, still)

    def _lay_out(self) -> None:
        people = sum(player.is_person for player in self.players)
        self.layout = lay_out(self._canvas.area, len(self.players), people, self.view.seat)
        self.settle()

    def _draw_room(self, canvas: Canvas) -> None:
        table = self.layout.table
        canvas.put(
            room(self.view.rules.name, canvas.area.size, canvas.pixels, (*table.topleft, *table.size)),
            (0, 0),
            "topleft",
        )

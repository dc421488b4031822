"""The night's best lie, acted out again: the liar, the claim, the others letting it go, and the real cards."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, inf

from game.banter.host_lines import HostCue
from game.engine.cards import Claim
from game.engine.events import Called
from game.history.told_lies import ToldLie
from game.ui.app.application import App
from game.ui.art.backs import back_named
from game.ui.art.canvas import Canvas, box
from game.ui.art.card_pictures import ASPECT, card_picture
from game.ui.art.fonts import Font
from game.ui.art.rays_and_shouts import Sky
from game.ui.art.theme import CREAM, GOLD, INK, MINT, RED
from game.ui.board.animations.calls import cause_of
from game.ui.board.animations.cutscene_layouts import GOLDEN, ROYAL, TRIUMPH
from game.ui.board.card_positions import CardPose
from game.ui.board.cutscene import Actor, Cutscene, floor_of, spot_of
from game.ui.board.host_panel import host_announces
from game.ui.board.sprite import Sprite
from game.ui.figures.figure import Act
from game.ui.scenes.evening.slideshow import Hold, Slideshow

_WAITING = Sky("#3d6ed0")
_EXPOSED = Sky("#e0403a")
_LIAR_ACROSS = -380
_CARDS_ACROSS = 240
_CARDS_ROOM = (720, 400)
_WIDEST_CARD = 210
_ROW_OF_FIGURES = 1190
_FIGURE_WIDTH = 310  # in the figure's own units
_ABOVE_THE_HEAD = 530  # from a figure's anchor, in its own units


class NoLies(Slideshow):
    """What is shown in place of a replay when nobody lied."""

    def script(self) -> Iterator[Hold]:
        self.cutscene = Cutscene(ROYAL, [Actor(self.figure("tod", Act.SIGHING), 0, 0.92)])
        self.cutscene.shout(self.say("evening.lie.none"))
        self.cutscene.caption = self.say("evening.lie.none_caption")
        self.app.sounds.play("oops")
        yield Hold(4.0)


class LieReplay(Slideshow):
    def __init__(self, app: App, lie: ToldLie) -> None:
        self.lie = lie
        self._cards: list[Sprite] = []
        self._answers: dict[int, bool] = {}  # by seat, whether they called
        self._prerendering_cards = self._prerender_cards()
        super().__init__(app, [seat.name for seat in lie.seats])

    def script(self) -> Iterator[Hold]:
        parts = [
            (self._liar_alone(), self._introduce),
            (self._liar_with_cards(TRIUMPH, Act.PLAYING), self._make_the_claim),
            (self._row_of_callers(), self._ask_the_table),
            (self._liar_with_cards(_EXPOSED, Act.SMIRKING), self._turn_the_cards),
            (self._liar_among_the_others(), self._tell_the_outcome),
        ]
        for index, (cutscene, act_out) in enumerate(parts):
            self.cutscene = cutscene
            if index + 1 < len(parts):
                self.prerender(parts[index + 1][0])
            yield from act_out()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        for card in self._cards:
            card.update(seconds * self.app.settings.speed)
        return changed

    def use_spare_time(self) -> bool:
        return super().use_spare_time() or next(self._prerendering_cards, False) is None

    def _prerender_cards(self) -> Iterator[None]:
        canvas = self.app.canvas
        cards = self.lie.play.cards
        for card, pose in zip(cards, _card_poses(canvas, len(cards)), strict=True):
            card_picture(card, canvas.px(pose.width), canvas.card_style, None)
            yield

    def _introduce(self) -> Iterator[Hold]:
        lie = self.lie
        held = lie.cards_left + len(lie.play.cards)
        self.cutscene.caption = self.say("evening.lie.hand", who=lie.liar.name, count=held)
        self.app.sounds.play("chime")
        if lie.got_through:
            host_announces(self.app, HostCue.BEST_LIE)
        yield Hold(3.2)

    def _make_the_claim(self) -> Iterator[Hold]:
        lie = self.lie
        self.cutscene.shout(self.say("evening.lie.claim", claim=lie.play.claim).upper(), CREAM)
        self.cutscene.caption = (
            self.say("evening.lie.blind", who=lie.liar.name)
            if lie.play.blind
            else self.say("evening.lie.stakes", who=lie.liar.name, count=lie.pile)
        )
        with self.app.canvas.unscaled(above_a_caption=True):
            hand = spot_of(self.cutscene.actors[0], self.app.canvas.area).fan()
        self._cards = [Sprite(start=CardPose(hand.x, hand.y, 70)) for _ in range(lie.play.landed)]
        for index, card in enumerate(self._cards):
            card.launch(0.2 + 0.5 * index / len(self._cards))
        self.app.sounds.play("card")
        yield Hold(3.2)

    def _ask_the_table(self) -> Iterator[Hold]:
        lie = self.lie
        cutscene = self.cutscene
        count = len(lie.callers)
        first = lie.seats[lie.callers[0]].name
        figures = dict(zip(lie.callers, (actor.figure for actor in cutscene.actors), strict=True))
        cutscene.shout(self.say("evening.lie.anybody", count=count), CREAM)
        cutscene.caption = self.say("evening.lie.could_call", who=first, count=count)
        self.app.sounds.play("suspense")
        yield Hold(1.6)
        if lie.caught_by is not None:
            self._answers[lie.caught_by] = True
            figures[lie.caught_by].act(Act.CALLING, inf)
            cutscene.shout(self.say.shout(lie.game).upper())
            cutscene.caption = self.say("evening.lie.called", who=lie.seats[lie.caught_by].name)
            self.app.sounds.play("call")
            yield Hold(2.4)
            return
        for seat, figure in figures.items():
            self._answers[seat] = False
            figure.act(Act.PASSING)
            self.app.sounds.play("knock")
            yield Hold(min(0.7, 2.8 / count), minor=True)
        cutscene.shout(self.say("evening.lie.no_call"), MINT)
        cutscene.caption = self.say("evening.lie.believed", who=first, count=count)
        if witness := lie.witness:
            held = Claim(witness.held, lie.play.claim.rank)
            cutscene.caption = self.say("evening.lie.witness", who=lie.seats[witness.seat].name, claim=held)
        yield Hold(3.0 if lie.witness else 2.0)

    def _turn_the_cards(self) -> Iterator[Hold]:
        lie = self.lie
        play = lie.play
        cutscene = self.cutscene
        cutscene.shout(self.say("evening.lie.really"), CREAM)
        cutscene.caption = self.say("evening.lie.said", who=lie.liar.name, claim=play.claim)
        self._cards = [Sprite() for _ in play.cards]
        yield Hold(1.2, minor=True)
        true_ones_first = sorted(play.cards, key=lambda card: not card.counts_as(play.claim.rank))
        for sprite, card in zip(self._cards, true_ones_first, strict=True):
            sprite.turn_to(card)
            self.app.sounds.play("flip")
            yield Hold(min(0.6, 2.4 / len(play.cards)), minor=True)
        cutscene.shout(self.say("moments.call.lie"))
        cause = cause_of(Called(play.seat, play.seat, play.cards, play.claim, play.due, lie.faults), self.say)
        cutscene.caption = f"{cutscene.caption} {cause}"
        cutscene.actors[0].figure.act(Act.GLOATING if lie.got_through else Act.CAUGHT, inf)
        self.app.sounds.play("lie")
        yield Hold(3.6)

    def _tell_the_outcome(self) -> Iterator[Hold]:
        lie = self.lie
        if lie.won_the_game:
            caption = self.say("evening.lie.won_the_game")
        elif not lie.got_through:
            caption = self.say("evening.lie.caught", who=lie.liar.name, count=lie.pile)
        else:
            caption = self.say(
                "evening.lie.went_on_to_win" if lie.liar_won else "evening.lie.got_away", who=lie.liar.name
            )
        self.cutscene.caption = caption
        self.app.sounds.play("gasp" if lie.got_through else "oops")
        yield Hold(3.6)

    def _liar_alone(self) -> Cutscene:
        lie = self.lie
        game = self.say.title(lie.game)
        when = self.say(
            "evening.lie.in_game" if lie.number else "evening.lie.in_the_play_off", number=lie.number, game=game
        )
        figure = self.figure(lie.liar.face, Act.THINKING)
        figure.cards = lie.cards_left + len(lie.play.cards)
        cutscene = Cutscene(ROYAL, [Actor(figure, _LIAR_ACROSS + 60, 0.92, 1)])
        cutscene.shout(self.say("evening.lie.best" if lie.got_through else "evening.lie.boldest"))
        cutscene.in_front = partial(_draw_title_card, name=self.say.name(lie.liar.name), when=when)
        return cutscene

    def _liar_with_cards(self, sky: Sky, act: Act) -> Cutscene:
        figure = self.figure(self.lie.liar.face, act)
        figure.cards = self.lie.cards_left
        cutscene = Cutscene(sky, [Actor(figure, _LIAR_ACROSS, 0.92, 1)])
        cutscene.in_front = self._draw_cards
        return cutscene

    def _row_of_callers(self) -> Cutscene:
        callers = self.lie.callers
        pitch = _ROW_OF_FIGURES / max(3, len(callers))
        scale = min(0.76, pitch / _FIGURE_WIDTH)
        actors = [
            Actor(self.figure(self.lie.seats[seat].face, Act.THINKING), pitch * (index - (len(callers) - 1) / 2), scale)
            for index, seat in enumerate(callers)
        ]
        cutscene = Cutscene(_WAITING, actors)
        cutscene.in_front = partial(self._draw_answers, actors=actors, pitch=pitch)
        return cutscene

    def _liar_among_the_others(self) -> Cutscene:
        lie = self.lie
        others = [seat for index, seat in enumerate(lie.seats) if index != lie.play.seat]
        on_a_side = ceil(len(others) / 2)
        pitch = 400 / on_a_side
        actors = []
        for index, seat in reversed(list(enumerate(others))):
            side = -1 if index % 2 else 1
            figure = self.figure(seat.face, Act.SHOCKED if lie.got_through else Act.GLOATING)
            actors.append(Actor(figure, side * (190 + pitch * (index // 2 + 0.5)), 0.84 - 0.1 * on_a_side, -side))
        liar = Actor(self.figure(lie.liar.face, Act.WINNING if lie.got_through else Act.LOSING), 0, 0.92)
        cutscene = Cutscene(GOLDEN, [*actors, liar])
        cutscene.shout(self.say.name(lie.liar.name), CREAM)
        cutscene.confetti = lie.got_through
        return cutscene

    def _draw_cards(self, canvas: Canvas, seconds: float) -> None:
        back = back_named(self.app.settings.card_back)
        for card, pose in zip(self._cards, _card_poses(canvas, len(self._cards)), strict=True):
            card.aim(pose)
            if self.still:
                card.settle()
            if card.airborne:
                with canvas.moving():
                    card.draw(canvas, back)
            elif not card.flying:
                card.draw(canvas, back)

    def _draw_answers(self, canvas: Canvas, seconds: float, actors: Sequence[Actor], pitch: float) -> None:
        """Draw each caller's name above their head, and their answer above that once they have given it."""
        for seat, actor in zip(self.lie.callers, actors, strict=True):
            x, y = spot_of(actor, canvas.area).anchor
            y -= _ABOVE_THE_HEAD * actor.scale
            size = 22 if pitch < 240 else 28
            name = canvas.short_name(
                self.say.name(self.lie.seats[seat].name), canvas.names, size, pitch - 1.6 * size, Font.DISPLAY
            )
            canvas.label(name, (x, y), size, CREAM, INK, Font.DISPLAY)
            if (called := self._answers.get(seat)) is not None:
                answer = self.say("evening.lie.calls" if called else "evening.lie.lets_it_go")
                colours = (CREAM, RED) if called else (INK, MINT)
                canvas.label(answer, (x, floor_of(canvas.area) - 30), size, *colours, Font.DISPLAY)


def _draw_title_card(canvas: Canvas, seconds: float, name: str, when: str) -> None:
    x = canvas.area.centerx + _CARDS_ACROSS + 30
    y = floor_of(canvas.area) - 300
    lettering = canvas.lettering(name, 58, INK, Font.DISPLAY, widest=580)
    canvas.panel(box((x, y), (canvas.measure(lettering).x + 64, 92)), GOLD, 46, INK, 4)
    canvas.put(lettering, (x, y))
    canvas.label(when, (x, y + 90), 32, CREAM, INK, Font.BOLD)


def _card_poses(canvas: Canvas, count: int) -> list[CardPose]:
    """Places for that many cards beside the liar, in the number of rows that lets them be largest."""

    def width_in(rows: int) -> float:
        return min(_WIDEST_CARD, _CARDS_ROOM[0] / ceil(count / rows) / 1.08, _CARDS_ROOM[1] / rows / ASPECT / 1.06)

    rows = max(range(1, count + 1), key=width_in)
    across = ceil(count / rows)
    width = width_in(rows)
    poses = []
    for index in range(count):
        row, column = divmod(index, across)
        in_its_row = min(across, count - row * across)
        x = canvas.area.centerx + _CARDS_ACROSS + 1.08 * width * (column - (in_its_row - 1) / 2)
        y = floor_of(canvas.area) - 270 + 1.06 * ASPECT * width * (row - (rows - 1) / 2)
        poses.append(CardPose(x, y, width))
    return poses

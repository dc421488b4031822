"""The cutscene for a win, and the special one for beating Tod."""

from functools import partial

from game.ai.characters import TOD
from game.banter.conversation import Utterance
from game.engine.events import Won
from game.ui.art import emblems
from game.ui.art.canvas import Canvas
from game.ui.art.rays_and_shouts import Sky
from game.ui.art.svg import glow, place
from game.ui.art.theme import INK
from game.ui.art.tween import ease_out
from game.ui.board.animations import cutscene_layouts
from game.ui.board.animations.stage import Animation, Stage
from game.ui.board.cutscene import Actor, Cutscene, spot_of
from game.ui.figures.figure import Act, Figure
from game.ui.text.catalogue import TextCatalogue

_A_LOSERS_WORD = 2.4
_DAWN = Sky("#1fa08c", "#3a2f6e")
_CROWN = glow(80, 80, 80, "#fff2c4") + place(emblems.crown(INK, INK), 80, 81, 1.12) + place(emblems.crown(), 80, 80)
_ABOVE_THE_HEAD = 500  # from a figure's anchor, in its own units


def victory(stage: Stage, winner: int) -> Cutscene:
    board = stage.board
    say = stage.say
    tod = next((seat for seat, player in enumerate(board.players) if player.id == TOD), None)
    takes_the_match = board.scoreboard.wins.get(winner, 0) + 1 >= board.scoreboard.night.match
    # At the end of the Road he has something to say first, and kneels after that.
    if tod is not None and takes_the_match and not (stage.is_opponent(winner) or board.scoreboard.origin.stop):
        scene = coronation(
            cutscene_layouts.figure_of(board, winner, Act.WINNING),
            cutscene_layouts.figure_of(board, tod, Act.KNEELING),
            say,
        )
        scene.caption = say("moments.win.tod_beaten", who=stage.name(winner))
        return scene
    sky = cutscene_layouts.ROYAL if winner == tod else cutscene_layouts.TRIUMPH
    others = Act.KNEELING if winner == tod else Act.LOSING
    scene = cutscene_layouts.surrounded(board, sky, winner, Act.WINNING, others)
    scene.shout(say("moments.win.shout", who=stage.name(winner)))
    beaten = [player.name for seat, player in enumerate(board.players) if seat != winner]
    scene.caption = say("moments.win.beaten", who=stage.name(winner), names=beaten)
    scene.confetti = True
    scene.lasts = 2.8
    return scene


def won(stage: Stage, event: Won) -> Animation:
    board = stage.board
    scene = victory(stage, event.seat)
    stage.present()
    talk = stage.talk()
    stage.sound("win")
    if talk and stage.is_opponent(event.seat):
        _quote(stage, scene, talk.pop(0))
    seconds = scene.lasts
    scene.lasts += _A_LOSERS_WORD * len(talk)
    cutscene_layouts.cut_to(board, scene)
    stage.host.react()
    for seat in stage.view.seats:
        stage.act(seat, Act.WINNING if seat == event.seat else Act.LOSING, float("inf"))
    yield seconds
    for said in talk:
        _quote(stage, scene, said)
        yield _A_LOSERS_WORD
    cutscene_layouts.cut_to(board, None)
    board.host.place_again()


def _quote(stage: Stage, scene: Cutscene, said: Utterance) -> None:
    scene.caption = stage.say("moments.win.quote", who=stage.name(said.seat), line=stage.words(said))
    stage.speech.utter(said)


def coronation(winner: Figure, tod: Figure, say: TextCatalogue) -> Cutscene:
    victor = Actor(winner, -340, 0.9, 1)
    fallen = Actor(tod, 340, 1.05, -1)
    fallen.figure.headwear = "deposed"
    scene = Cutscene(_DAWN, [victor, fallen], lasts=4.5)
    scene.shout(say("moments.win.tod_kneels"), "#ffffff")
    scene.in_front = partial(draw_crowning, victor=victor)
    scene.confetti = True
    return scene


def draw_crowning(canvas: Canvas, seconds: float, victor: Actor) -> None:
    x, y = spot_of(victor, canvas.area).anchor
    fall = ease_out((seconds - 0.5) / 1.4)
    canvas.shape(_CROWN, (160, 160), (x, -120 + (y + 120 - (_ABOVE_THE_HEAD - 40) * victor.scale) * fall), 230)

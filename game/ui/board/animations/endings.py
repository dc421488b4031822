"""Tod, a missed Tod caught, and the slips that the table laughs at."""

from game.ai.decision import Mood
from game.engine.events import Caught, TodSaid
from game.table.pace import KNEELING
from game.table.prompt import Gaffe
from game.ui.art.theme import RED
from game.ui.board.animations import cutscene_layouts
from game.ui.board.animations.stage import Animation, Stage
from game.ui.board.cutscene import Cutscene
from game.ui.figures.figure import Act
from game.ui.text.catalogue import english_tod


def kneeling(stage: Stage, seat: int) -> Cutscene:
    scene = cutscene_layouts.surrounded(stage.board, cutscene_layouts.ROYAL, seat, Act.COMMANDING, Act.KNEELING)
    scene.shout(stage.say("moments.tod.shout"))
    scene.caption = stage.say("moments.tod.caption", who=stage.name(seat))
    scene.lasts = KNEELING - 0.05
    return scene


def tod_said(stage: Stage, event: TodSaid) -> Animation:
    """The clocks run during this cutscene, so the pause on last cards is as long with Tod as without."""
    stage.present()
    cutscene_layouts.cut_to(stage.board, kneeling(stage, event.seat))
    stage.speech.proclaim(event.seat, english_tod())
    stage.sound("tod")
    stage.narrate(stage.say("story.deeds.said_tod", who=stage.name(event.seat)))
    yield 0


def caught(stage: Stage, event: Caught) -> Animation:
    stage.present()
    cry = stage.talk()[0]
    stage.board.bubbles.say(event.seat, stage.words(cry), loud=True)
    stage.speech.utter(cry)
    stage.board.effects.dark = True
    cause = stage.say("moments.no_tod.cause", who=stage.name(event.accused))
    stage.stamp(stage.say("moments.no_tod.stamp"), cause, RED, 1.8, stage.board.layout.pile)
    stage.sound("lie")
    stage.all_look_at(event.accused)
    stage.all_feel(Mood.GLEEFUL, but=event.accused)
    stage.act(event.seat, Act.CALLING, 1.8, towards=event.accused)
    stage.act(event.accused, Act.CAUGHT, 1.8)
    yield 1.8
    stage.board.effects.clear()


def gaffe(stage: Stage, seat: int, which: Gaffe) -> Animation:
    if which is Gaffe.MISSED_TOD:
        return  # any reaction would show that Tod was missed
    for said in stage.banter.on_a_gaffe(seat, which):  # all at once, since the clock for Tod may be running
        stage.board.bubbles.say(said.seat, stage.words(said))
        stage.speech.utter(said)
        if said.seat != seat:
            stage.act(said.seat, Act.GLOATING)
    stage.sound("oops")
    if which is Gaffe.FALSE_CATCH:
        word = stage.say("moments.false_catch.stamp")
        cause = stage.say("moments.false_catch.cause")
        stage.stamp(word, cause, RED, 1.8)
        stage.narrate(word, cause)
        yield 1.8

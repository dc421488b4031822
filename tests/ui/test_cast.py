"""Every figure can do every act, looks different from the others, and is drawn the same way every time."""

import math
import os
from collections.abc import Iterator
from itertools import combinations

import pygame
import pytest

from game.ai.characters import CAST
from game.ai.decision import Mood
from game.ui.art import svg
from game.ui.art.cache import PICTURES
from game.ui.art.canvas import Canvas
from game.ui.figures.figure import PLAY_RELEASE, Act, Figure, Spot
from game.ui.figures.looks import LIKENESSES
from game.ui.figures.portrait import portrait, still
from game.ui.figures.poses import routine

EVERYBODY = [*CAST, "stranger"]
SPOT = Spot((640, 500), 1.0)
PIXELS = (240, 150)


@pytest.fixture(autouse=True)
def _display() -> Iterator[None]:
    if not (pygame.display.get_init() and pygame.display.get_surface()):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        pygame.display.set_mode((1, 1))
    PICTURES.reset(1280 * 800)
    yield
    PICTURES.reset(1280 * 800)


def seen(figure: Figure, spot: Spot = SPOT) -> bytes:
    canvas = Canvas(PIXELS)
    surface = pygame.Surface(PIXELS)
    figure.draw_body(canvas, spot)
    figure.draw_arms(canvas)
    canvas.paint(surface)
    return pygame.image.tobytes(surface, "RGB")


def holding(character: str, act: Act = Act.REST, cards: int = 5) -> Figure:
    figure = Figure(character)
    figure.cards = cards
    figure.act(act, math.inf)
    figure.settle()
    return figure


def test_every_regular_has_a_likeness() -> None:
    assert set(LIKENESSES) == set(EVERYBODY)


@pytest.mark.parametrize("character", [*EVERYBODY, "guest-2-0-0-2", "guest-5-0-0-2"])
def test_every_act_and_mood_looks_different(character: str) -> None:
    pictures = [seen(holding(character, act)) for act in Act]
    for mood in set(Mood) - {Mood.CALM}:
        figure = holding(character)
        figure.feel(mood)
        pictures.append(seen(figure))
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("act", [Act.REST, Act.GLOATING])
def test_blacked_out_no_two_are_alike(act: Act) -> None:
    shapes = {}
    for character in EVERYBODY:
        picture = still(character, act, 90)
        shapes[character] = pygame.Mask((160, 90))
        shapes[character].draw(pygame.mask.from_surface(picture), (80 - picture.width // 2, 0))
    for one, other in combinations(EVERYBODY, 2):
        shared = shapes[one].overlap_area(shapes[other], (0, 0))
        assert shared / (shapes[one].count() + shapes[other].count() - shared) < 0.88, (one, other)


@pytest.mark.parametrize("character", EVERYBODY)
@pytest.mark.parametrize("gesture", [Act.GESTURE, Act.OTHER_GESTURE])
def test_a_gesture_uses_something_that_nothing_else_does(character: str, gesture: Act) -> None:
    others = [frame for name in (*Act, "pastime") if name != gesture for frame in routine(character, name).frames]
    used = {name for frame in others for name in (frame.lead, frame.off, frame.wear)}
    for frame in routine(character, gesture).frames[-2:]:
        assert {frame.lead, frame.off, frame.wear} - used


def test_everybody_slaps_the_cards_down_on_cue() -> None:
    for character in EVERYBODY:
        playing = routine(character, Act.PLAYING)
        before, after = (playing.frames[playing.frame_at(PLAY_RELEASE + nudge)] for nudge in (-0.01, 0.01))
        assert (before.lead, after.lead) == ("wind_up", "slap")


def test_acts_reach_their_held_frame_and_end() -> None:
    for character in EVERYBODY:
        for act in Act:
            figure = Figure(character)
            steps = routine(character, act)
            assert steps.seconds >= (0, *steps.ends)[-2], (character, act)
            figure.act(act)
            figure.update(steps.seconds - 0.01, still=False)
            assert figure.doing is act
            figure.update(0.02, still=False)
            assert figure.doing is Act.REST


def test_a_mood_wears_off() -> None:
    figure = holding("mali")
    calm = seen(figure)
    figure.feel(Mood.SHOCKED, 1)
    figure.update(0.5, still=False)
    assert seen(figure) != calm
    assert figure.update(0.6, still=False)
    assert seen(figure) == calm


def test_reduced_motion_holds_one_frame() -> None:
    figure = holding("dez")
    figure.act(Act.GLOATING, math.inf)
    assert figure.update(0, still=True)
    assert seen(figure) == seen(holding("dez", Act.GLOATING))
    assert not any(figure.update(0.05, still=True) for _ in range(40))
    assert any(figure.update(0.05, still=False) for _ in range(40))


def test_a_change_is_reported_whenever_the_picture_changes() -> None:
    figure = holding("shaz")
    before = seen(figure)
    for tick in range(160):
        if tick % 40 == 20:
            figure.act(Act.CALLING)
            figure.cards += 1
        changed = [figure.update(0.25, still=False), figure.idle(drowsy=False)]
        now = seen(figure)
        assert any(changed) or now == before
        before = now


def test_the_drowsy_only_blink_now_and_then() -> None:
    figure = holding("nils")
    figure.update(0, still=False)
    assert 10 < sum(figure.idle(drowsy=True) for _ in range(2000)) < 80


@pytest.mark.parametrize("facing", [-1, 0])
def test_prerendering_leaves_nothing_to_render(facing: int, monkeypatch: pytest.MonkeyPatch) -> None:
    figure = holding("rocco")
    spot = SPOT._replace(facing=facing)
    acts = (Act.REST, Act.PLAYING, Act.CALLING, Act.GESTURE)
    assert len(list(figure.prerender(Canvas(PIXELS), spot, acts))) > 20
    monkeypatch.setattr(svg, "render", lambda *_: pytest.fail("rendered after prerendering"))
    for act in acts:
        for across in (-1, 0, 1):
            figure.look(across)
            figure.act(act)
            for _ in range(12):
                seen(figure, spot)
                figure.update(0.06, still=False)
                figure.idle(drowsy=False)


def test_idle_life_follows_from_the_seat_alone() -> None:
    def life(figure: Figure) -> list[bytes]:
        PICTURES.reset(1280 * 800)
        return [seen(figure) for _ in range(60) if figure.idle(drowsy=False)]

    figure = Figure("tod", seat=1)
    first = life(figure)
    figure.reset()
    assert life(figure) == first
    assert life(Figure("tod", seat=2)) != first


def test_the_fan_shows_how_many_cards_are_held() -> None:
    assert len({seen(holding("ingrid", cards=cards)) for cards in (0, 1, 2, 3, 7, 16, 45)}) == 7


def test_a_kneeling_figure_is_lower_and_on_the_floor() -> None:
    for character in EVERYBODY:
        upright, kneeling = (still(character, act, 124).get_bounding_rect() for act in (Act.REST, Act.KNEELING))
        assert kneeling.top > upright.top + 10
        assert kneeling.bottom >= 120


def test_a_portrait_keeps_clear_of_its_edges() -> None:
    for character in EVERYBODY:
        picture = portrait(character, 120)
        assert picture.size == (120, 120)
        assert picture.get_bounding_rect(128).top > 0

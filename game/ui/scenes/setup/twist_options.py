"""The side of the card of house rules that has the twists."""

from functools import partial

from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import ids_of
from game.ui.scenes.setup.seating_plan import SeatingPlan
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.twist_text import tip_on_twist, title_of_twist
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.control import Control
from game.ui.widgets.paper import NotedSwitch, caption
from game.ui.widgets.states import ControlState
from game.ui.widgets.twist_badge import TwistBadge

_ACROSS = 4
_BADGE = 66


def twist_options(plan: SeatingPlan, say: TextCatalogue) -> list[Control]:
    possible = ids_of(TwistKind.HOUSE, plan.game)
    drawn = plan.table.night.draw_twist
    chosen = [each for each in possible if each in plan.table.twists and not drawn]
    badges = [
        TwistBadge(
            each,
            _BADGE,
            partial(plan.flip_twist, each),
            name=f"twist.{each}",
            about=tip_on_twist(each, say),
            faded=each not in chosen,
            lit=each in chosen,
            state=ControlState.ON() if each in chosen else ControlState.OFF(),
            spoken=title_of_twist(each, say),
        )
        for each in possible
    ]
    grid = Column([Row(badges[first : first + _ACROSS], gap=14) for first in range(0, len(badges), _ACROSS)], gap=10)
    titles = [title_of_twist(each, say) for each in chosen]
    note = say("setup.twists.chosen", titles=titles, count=len(titles))
    draw = NotedSwitch(
        say("setup.twists.draw"),
        say("setup.twists.draw_note"),
        drawn,
        partial(plan.set_night_option, "draw_twist"),
        name="draw_twist",
        about=say("setup.twists.about"),
    )
    return [caption(say("setup.twists.label"), note), grid, draw]

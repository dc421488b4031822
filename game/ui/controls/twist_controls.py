"""The badges of a table's twists, and the controls with which a person uses a trophy."""

from functools import partial

from game.engine.actions import Do, Use
from game.ui.art.canvas import box
from game.ui.art.fonts import Font
from game.ui.board.board import Board
from game.ui.board.layout import TWIST_BADGE
from game.ui.board.twist_places import badge_places
from game.ui.controls.control_context import ControlContext
from game.ui.controls.toolbar import Tool
from game.ui.input.keymap import Command
from game.ui.text.twist_text import tip_on_twist, title_of_twist
from game.ui.widgets.buttons import QUIET, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.twist_badge import TwistBadge


def badges(board: Board, explain: Handler, user: ControlContext | None) -> list[Control]:
    """A press explains a twist, or uses it if it is one that `user` could use now."""
    controls: list[Control] = []
    usable = board.view.usable if user and user.prompt.may(Do.USE) else []
    for twist, at in badge_places(board.layout, board.features.twists).items():
        left = None if twist.holder is None else twist.uses_left(board.view)
        badge = TwistBadge(twist.id, TWIST_BADGE, explain, name=f"twist.{twist}", faded=left == 0, count=left)
        badge.tip = tip_on_twist(twist.id, board.say, left)
        badge.rect = box(at, (TWIST_BADGE, TWIST_BADGE))
        badge.focusable = False
        if user and twist in usable:
            badge.action = partial(user.offer, Use(user.seat, twist.id))
            badge.meaning = board.view.pile[-1].number
            badge.lit = True
        controls.append(badge)
    return controls


def use_tool(user: ControlContext) -> list[Tool]:
    """It takes the hint's place and its key, since a table with twists has no hints."""
    board = user.board
    own = (each for each in board.features.twists if each.on_demand and each.holder == user.seat)
    left = [each for each in own if not each.is_spent(board.view)]
    if not left:
        return []
    twist = left[-1] if board.view.top and board.view.top.claim.size > 1 else left[0]  # the last shows the most
    label = board.say("twists.use", title=title_of_twist(twist.id, board.say), count=twist.uses_left(board.view))
    return [Tool(Command.HINT, label, partial(user.offer, Use(user.seat, twist.id)), shows_its_key=True)]


def twists_button(board: Board, explain: Handler) -> list[Control]:
    """In place of the badges, for which a compact table has no room."""
    button = Button(board.say("twists.button"), explain, QUIET, name="twists", size=17, font=Font.BOLD, height=32)
    button.focusable = False
    return [button] if board.features.twists else []

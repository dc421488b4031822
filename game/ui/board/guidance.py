"""One line that tells a person what the table wants of them."""

from game.engine.actions import Do
from game.table.prompt import Ask, Prompt
from game.ui.board.board import Board
from game.ui.keys import Command, Keymap
from game.words import noun


def guidance(prompt: Prompt, board: Board, keymap: Keymap) -> str:
    view = board.view
    player = board.names[view.top.seat] if view.top else ""
    match prompt.ask:
        case Ask.RACE:
            return "Whoever plays first, leads. Pick some cards and play them!"
        case Ask.TURN:
            return _turn(prompt, board, keymap)
        case Ask.RING:
            return f"Do you believe {player}? Call before the ring runs out."
        case Ask.STEAL:
            return "You won the call. Choose whose joker to steal."
        case Ask.GO_ON:
            return "Your last cards are down."
        case Ask.LAST_CARDS:
            answers = ["catch a missed Tod"] * prompt.may(Do.CATCH) + ["call"] * prompt.may(Do.CALL)
            return f"{player} is out of cards! Do you {', '.join(answers)} or let it go?"
    return ""


def _turn(prompt: Prompt, board: Board, keymap: Keymap) -> str:
    due = board.view.rank_due
    if not due:
        return "Your lead. Pick cards and claim any rank. A double click picks a whole rank."
    others = ["call"] * prompt.may(Do.CALL) + ["pass"] * prompt.may(Do.PASS)
    others += [f"spend your joker ({keymap.label(Command.JOKER)})"] * prompt.may(Do.JOKER)
    choices = [f"Play {noun(due, 2)}, real or not", *others]
    return f"{', '.join(choices[:-1])}{', or ' * bool(others)}{choices[-1]}."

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
            answers = [words for do, words in ((Do.CATCH, "catch a missed Tod"), (Do.CALL, "call")) if prompt.may(do)]
            return f"{player} is out of cards! Do you {', '.join(answers)} or let it go?"
    return ""


def _turn(prompt: Prompt, board: Board, keymap: Keymap) -> str:
    due = board.view.rank_due
    if not due:
        return "Your lead. Pick cards and claim any rank. A double click picks a whole rank."
    offers = {Do.CALL: "call", Do.PASS: "pass", Do.JOKER: f"spend your joker ({keymap.label(Command.JOKER)})"}
    others = [words for do, words in offers.items() if prompt.may(do)]
    choices = [f"Play {noun(due, 2)}, real or not", *others]
    return f"{', '.join(choices[:-1])}, or {choices[-1]}." if others else f"{choices[0]}."

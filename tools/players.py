"""Robot people: one who uses only the keyboard, and one who uses only the mouse. They see only the screen's view."""

from random import Random

from game.engine.actions import Do
from game.engine.cards import Cards
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask
from game.ui.input.keymap import Command
from game.ui.modes.friends_mode import FriendsMode
from game.ui.popups.choose_person import ConfirmPerson
from game.ui.scenes.table.table_scene import TableScene
from tools.robot import Robot


class KeyboardPlayer:
    def __init__(self, robot: Robot, seed: int = 0) -> None:
        self.robot = robot
        self.dice = Random(seed)

    def finish_the_game(self) -> None:
        def over() -> bool:
            if isinstance(self.robot.scene, ConfirmPerson):
                self.robot.choose("confirm")
            if isinstance(self.robot.scene, TableScene) and self.is_wanted():
                self.robot.read()
                if self.is_wanted():
                    self.act()
            return self.robot.table.live_game.finished and not isinstance(self.robot.scene, TableScene)

        self.robot.until(over, within=3600)

    def is_wanted(self) -> bool:
        table = self.robot.table
        prompt = self.robot.prompt
        return not (table.director.busy or table.board.cutscene) and (
            prompt.ask is not Ask.NOTHING or prompt.may(Do.PASS)
        )

    def act(self) -> None:
        prompt = self.robot.prompt
        view = self.robot.board.view
        if prompt.ask is Ask.STEAL:
            self.steal()
        elif prompt.may(Do.CALL) and (prompt.ask is Ask.LAST_CARDS or self.dice.random() < 0.1):
            self.press(Command.CALL)
        elif prompt.may(Do.PLAY) and prompt.ask is not Ask.RING:
            rank = view.rank_due or view.hand[0].rank
            true = tuple(card for card in view.hand if card.rank is rank)
            if not true and prompt.may(Do.JOKER):
                self.spend_joker()
            elif not true and prompt.may(Do.PASS) and view.pile:
                self.press(Command.PASS)
            else:
                self.play(true or view.hand[:1])
                if len(true or view.hand[:1]) == len(view.hand) and view.rules.has(Do.TOD):
                    self.press(Command.TOD)
        elif prompt.may(Do.PASS):
            self.press(Command.PASS)

    def press(self, command: Command) -> None:
        self.robot.key(command)

    def play(self, cards: Cards) -> None:
        hand = self.robot.board.hand
        for card in set(cards).symmetric_difference(hand.picked):
            at_cursor = hand.at_cursor() or card
            right = (hand.cards.index(card) - hand.cards.index(at_cursor)) % len(hand.cards)
            self.robot.key(*min([Command.RIGHT] * right, [Command.LEFT] * (len(hand.cards) - right), key=len))
            self.robot.key(Command.PICK)
        self.robot.key(Command.PLAY)

    def spend_joker(self) -> None:
        self.robot.key(Command.JOKER)

    def steal(self) -> None:
        self.robot.key(Command.RIGHT, Command.PLAY)


class MousePlayer(KeyboardPlayer):
    def press(self, command: Command) -> None:
        self.robot.click(self.robot.control(command).rect.center)

    def play(self, cards: Cards) -> None:
        for card in sorted(set(cards).symmetric_difference(self.robot.board.hand.picked)):
            self.robot.click(self.robot.place_of(card))
        self.robot.drag(self.robot.place_of(cards[0]), self.robot.board.layout.pile)

    def spend_joker(self) -> None:
        self.press(Command.JOKER)

    def steal(self) -> None:
        self.robot.choose(f"steal {self.robot.prompt.victims[-1]}")


class SeveralPlayers(KeyboardPlayer):
    """Several people at one keyboard. `press`, `play` and the rest are used by whoever is asked."""

    @property
    def _hot_seat(self) -> HotSeat:
        mode = self.robot.table.mode
        assert isinstance(mode, FriendsMode)
        return mode.hot_seat

    def is_wanted(self) -> bool:
        return super().is_wanted() or (self._hot_seat.looking is not None and not self.robot.table.director.busy)

    def act(self) -> None:
        hot_seat = self._hot_seat
        prompt = self.robot.prompt
        if hot_seat.looking is not None and not hot_seat.waiting_for_a_look:
            super().act()
        elif hot_seat.looking is not None or hot_seat.curtain is not None:
            self.press(Command.PLAY)
        elif prompt.ask is Ask.RACE:
            self.robot.buzz((hot_seat.unready or hot_seat.people)[-1])
        elif prompt.ask is Ask.STEAL:
            self.steal()
        elif prompt.ask is Ask.RING and self.dice.random() < 0.2:
            self.robot.buzz(self.dice.choice(hot_seat.who_may(Do.CALL)))
        elif prompt.may(Do.PASS):
            self.press(Command.PICK if self.robot.scene.tree.find("nobody") else Command.PASS)

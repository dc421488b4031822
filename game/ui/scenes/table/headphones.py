"""At a shared table, asks whose ears the narrator is in. It reads no hand but that person's."""

from game.table.live_game import LiveGame
from game.table.seats import lone_player
from game.ui.app.application import App
from game.ui.popups.choose_person import ChoosePerson


def ask_about_headphones(app: App, live_game: LiveGame) -> bool:
    """Returns whether it has asked. It does so once, until the narrator is switched or the menu is reached."""
    narrator = app.sounds.narrator
    people = {seat: live_game.seats[seat] for seat in live_game.at_the_screen}
    if not narrator.is_on or narrator.listener is not None or not people or lone_player(live_game.seats) is not None:
        return False

    def choose(seat: int) -> None:
        narrator.listener = people[seat].id

    narrator.listener = ""
    nobody = (app.say("narrator.headphones.nobody"), lambda: app.notify(app.say("narrator.headphones.use_a_phone")))
    app.push(
        ChoosePerson(app, app.say("narrator.headphones.question"), people, choose, otherwise=nobody, safe_first=True)
    )
    return True

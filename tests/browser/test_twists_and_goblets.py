"""A trophy, the goblets and the bets, on the real page."""

import json

from playwright.sync_api import expect

from game.table.scripted_tables import actions, record_json
from tests.browser.steps import place_on_the_menu, play, press_until, sees
from tests.browser.test_page_layout import layout_faults
from tools.served_game import wait_for


def test_a_trophy_is_used_by_a_tap_and_shows_its_card_on_that_phone_alone(launch, seat, tmp_path):
    twists = ["bonfire", "glasses@1", "camera@1", "mug@2"]
    deal = record_json("psycho", ("9C 2D 3D", "4C 4D 5C", "6C 6D 7C"), "0 play 9C as 2", twists)
    (tmp_path / "deal.json").write_text(json.dumps(deal))
    game = launch("play --from deal.json --seats phone,phone,phone --listen 127.0.0.1:0 --speed 0")
    _, bo, cy = seat(*[game.url] * 3)
    sees(cy, "Bo has Ingrid’s glasses")
    expect(cy.button("use")).to_have_count(0)
    assert layout_faults(bo) == []

    bo.page.get_by_role("button", name="glasses (3 left)").tap()
    expect(bo.page.get_by_role("button", name="glasses (2 left)")).to_be_visible()
    expect(bo.page.get_by_label("nine of clubs").first).to_be_visible()
    sees(bo, "See what you know")
    expect(cy.page.get_by_label("nine of clubs")).to_have_count(0)
    assert layout_faults(bo) == []


def test_a_phone_picks_a_goblet_and_then_bets(table, launch, home, tmp_path):
    place = place_on_the_menu("continue", tmp_path / "robot")
    game, ann, bo, cy = table("classic", ("AC 2C", "2D 4C 4D 5C", "3C 6D"))
    play(ann, "AC")
    wait_for(lambda: game.record["actions"], "the first play")
    wait_for(lambda: any((home / "saves").glob("*.json")), "the save")
    game.kill()

    # No command starts Last one standing, so the save is made into one. Bo's next goblet is certain poison.
    (path,) = (home / "saves").glob("*.json")
    save = json.loads(path.read_bytes())
    seats = save["table"]["seats"]
    save["table"]["night"]["knockout"] = {"deal": 1, "game": "psycho", "entrants": seats, "visits": {seats[1]["id"]: 3}}
    save["actions"] = actions("0 play AC as A; 1 play 2D as 2; 2 play 3C as 3")
    path.write_text(json.dumps(save))
    again = launch()
    window = again.window()
    press_until(lambda: window.click(*place), lambda: again.invitations)

    ann.tap("pass")
    bo.tap("pass")
    play(ann, "2C")
    bo.tap("pass")
    cy.tap("pass")
    expect(bo.when_enabled("goblet")).to_have_count(4)
    sees(bo, "You go before Tod")
    sees(cy, "All four goblets are poisoned.")
    expect(cy.button("goblet")).to_have_count(0)
    assert layout_faults(bo) == []
    bo.button("goblet").last.tap()

    sees(bo, "You are out")
    expect(bo.button("bet")).to_have_count(2)
    expect(ann.cards).to_have_count(5)
    ann.cards.first.tap()
    ann.tap("play")
    bo.when_enabled("bet").first.tap()
    sees(bo, "You bet that this one is a lie.")
    assert layout_faults(bo) == []

"""A phone that reloads, sleeps or forgets everything gets its seat back, and so does each after a crash."""

import json

from playwright.sync_api import expect

from tests.browser.steps import holds, place_on_the_menu, play, press_until, recorded, sees
from tools.served_game import wait_for

HANDS = ("AC 3C 3D 5H", "2C 9H KS")


def test_a_reload_and_a_second_scan_need_no_name(table):
    game, ann, bo = table("classic", HANDS)
    ann.page.reload()
    holds(ann, HANDS[0])
    play(ann, "AC")
    bo.page.close()
    bo.page = bo.context.new_page()
    bo.scan(game.url)
    holds(bo, HANDS[1])
    play(bo, "2C")
    recorded(game, "0 play AC as A; 1 play 2C as 2")


def test_a_play_that_is_tapped_offline_is_made_once_on_return(table):
    game, ann, bo = table("classic", HANDS)
    ann.context.set_offline(True)
    play(ann, "AC")
    expect(ann.page.get_by_role("alert")).to_contain_text("Reconnecting")
    assert not game.record["actions"]
    ann.context.set_offline(False)
    play(bo, "2C")
    sees(ann, "Your turn")
    expect(ann.page.get_by_role("alert")).to_be_empty()
    recorded(game, "0 play AC as A; 1 play 2C as 2")


def test_the_table_names_a_frozen_phone_and_waits_for_it(table):
    game, ann, bo = table("classic", HANDS)
    browser = bo.context.new_cdp_session(bo.page)
    browser.send("Debugger.enable")
    browser.send("Debugger.pause")  # as on a locked phone, no script runs and no connection is closed
    play(ann, "AC")
    sees(ann, "Waiting for Bo")
    browser.send("Debugger.resume")
    sees(ann, "Bo’s turn")
    play(bo, "2C")
    recorded(game, "0 play AC as A; 1 play 2C as 2")


def test_a_stray_press_on_the_big_screen_gives_no_seat_away(table, new_phone):
    game, old, _ = table("classic", HANDS)
    window = game.window()
    new = new_phone().scan(game.url).ask_to_join("Ann")
    sees(new, "Look at the big screen")
    press_until(lambda: window.keys("Return"), new.button("join").is_visible)  # the cursor starts on No
    expect(new.cards).to_have_count(0)
    holds(old, HANDS[0])


def test_a_phone_that_has_forgotten_everything_gets_its_seat_once_the_room_agrees(table, new_phone):
    game, old, bo = table("classic", HANDS)
    window = game.window()
    new = new_phone().scan(game.url).ask_to_join("ann")
    sees(new, "Look at the big screen")
    sees(bo, "Paused")
    window.keys("Right")
    press_until(lambda: window.keys("Return"), new.cards.count)
    holds(new, HANDS[0])
    expect(old.cards).to_have_count(0)
    play(new, "AC")
    recorded(game, "0 play AC as A")


def test_after_a_kill_continue_brings_the_same_phones_back_with_no_new_scan(table, launch, home, tmp_path):
    def saved():
        try:
            return [json.loads(path.read_bytes())["actions"] for path in (home / "saves").glob("*.json")]
        except FileNotFoundError:  # a continued game is saved under a new name
            return []

    place = place_on_the_menu("continue", tmp_path / "robot")
    game, ann, bo = table("classic", HANDS)
    invitation = game.url
    play(ann, "AC")
    wait_for(lambda: any(saved()), "the save")
    game.kill()
    expect(bo.page.get_by_role("alert")).to_contain_text("Reconnecting")

    again = launch()
    window = again.window()
    press_until(lambda: window.click(*place), lambda: again.invitations)
    assert again.url == invitation
    expect(bo.page.get_by_role("alert")).to_be_empty()
    sees(bo, "Bo")
    play(bo, "2C")
    sees(ann, "Your turn")
    holds(ann, "3C 3D 5H")
    wait_for(lambda: [len(each) for each in saved()] == [2], "the second play to be saved")
    assert [each["cards"] for each in saved()[0]] == [["AC"], ["2C"]]

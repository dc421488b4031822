"""Delay and loss cost nobody their Tod or their call, and never land a call on another play."""

import pytest
from playwright.sync_api import expect

from game.table.pace import PHONE_RING, TOD
from tests.browser.slow_link import SlowLink
from tests.browser.steps import holds, play, recorded, sees


@pytest.fixture
def link_to(cleanup):
    def connect(game):
        link = SlowLink(game.url)
        cleanup.callback(link.close)
        return link

    return connect


def test_tod_counts_though_it_is_lost_once_and_arrives_after_the_clock(deal, seat, link_to):
    game = deal("stockholm", ("2C", "3C 9D", "4C 7S"), clocks="normal")
    link = link_to(game)
    ann, bo, cy = seat(link.url, game.url, game.url)
    ann.pick("2C")
    ann.when_enabled("play")
    link.delay = TOD / 2
    link.to_lose["request"] = b'"tod"'
    ann.tap("play")
    ann.card("2C").wait_for(state="detached")
    ann.tap("tod")
    cy.tap("pass")
    bo.tap("pass")
    recorded(game, "0 play 2C as 2; 0 tod; 1 pass")
    assert not link.to_lose


def test_a_slow_phone_that_forgets_tod_is_still_caught(deal, seat, link_to):
    game = deal("stockholm", ("2C", "3C 9D", "4C 7S"), clocks="normal")
    link = link_to(game)
    ann, _, cy = seat(link.url, game.url, game.url)
    link.delay = 0.2
    play(ann, "2C")
    cy.tap("catch")
    recorded(game, "0 play 2C as 2; 0 lapse; 2 catch")


def test_a_play_is_not_covered_before_a_slow_phone_has_had_its_chance_to_call(deal, seat, link_to):
    game = deal("classic", ("AC 4D 8S", "2C 2D 7H", "3C 9D 9S"), clocks="normal")
    link = link_to(game)
    ann, bo, cy = seat(game.url, game.url, link.url)
    bo.pick("2C")
    bo.page.evaluate("""() => { setInterval(() => document.querySelector("[data-do=play]").click(), 20) }""")
    link.delay = PHONE_RING / 2
    play(ann, "4D")
    cy.tap("call")
    recorded(game, "0 play 4D as A; 2 call; 1 play 2C as 2")


def test_a_call_that_arrives_after_its_play_was_covered_is_refused(deal, seat, link_to):
    game = deal("classic", ("AC 4D 8S", "2C 2D 7H", "3C 9D 9S"), "0 play AC as A")
    link = link_to(game)
    ann, bo, cy = seat(game.url, game.url, link.url)
    cy.tap("pass")
    sees(bo, "Your turn")
    cy.when_enabled("call")
    link.held = True
    play(bo, "7H")
    sees(ann, "one two")
    expect(cy.button("call")).to_contain_text("one ace")
    cy.tap("call")
    link.held = False
    expect(cy.page.get_by_role("alert")).to_contain_text("late", ignore_case=True)
    ann.tap("pass")
    play(cy, "3C")
    recorded(game, "0 play AC as A; 1 play 7H as 2; 2 play 3C as 3")


def test_a_move_whose_reply_is_lost_is_made_once(deal, seat, link_to):
    game = deal("psycho", ("4C 4D 8S", "5C 5D 7H"), "0 play 4C as 4")
    link = link_to(game)
    ann, bo = seat(game.url, link.url)
    bo.when_enabled("pass")
    link.to_lose["reply"] = b"Content-Length: 2\r\n"
    with bo.page.expect_response("**/send"):  # the first reply that arrives is to the second sending
        bo.tap("pass")
        play(ann, "4D")
    assert not link.to_lose
    play(bo, "5C")
    holds(bo, "5D 7H")
    recorded(game, "0 play 4C as 4; 1 pass; 0 play 4D as 4; 1 play 5C as 4")

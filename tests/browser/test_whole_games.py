"""Each game from its first play to its winner, by taps alone."""

from playwright.sync_api import expect

from game.engine.reading import read_record
from tests.browser.steps import holds, play, recorded, sees
from tools.served_game import wait_for


def winner(game):
    return read_record(game.record).position.winner


def test_classic_with_a_picked_up_pile_the_log_and_a_rematch(table):
    game, ann, bo = table("classic", ("AC 3C 3D", "2C 9H KS"))
    assert ann.page.evaluate("isSecureContext") is False
    holds(ann, "AC 3C 3D")
    holds(bo, "2C 9H KS")
    expect(bo.button("play")).to_be_disabled()

    ann.card("AC").tap()  # an honest play takes two taps
    ann.tap("play")
    sees(bo, "Your turn")
    play(bo, "9H")
    ann.tap("call")  # and a call takes one
    holds(bo, "AC 2C 9H KS")

    expect(ann.control("pile")).to_be_hidden()
    bo.control("pile").tap()
    pile = bo.page.get_by_role("dialog").get_by_role("listitem")
    expect(pile).to_contain_text(["Ann said one ace. True.", "Bo said one two. A lie."])
    expect(pile.first.get_by_role("img")).to_have_accessible_name("ace of clubs")
    bo.control("close").tap()

    ann.control("log").tap()
    log = ann.page.get_by_role("dialog")
    expect(log.get_by_role("listitem")).to_contain_text(["Ann: 1 ace", "Bo: 1 two", "Ann caught Bo"])
    expect(log.get_by_role("img", name="nine of hearts")).to_be_visible()
    ann.control("close").tap()

    ann.control("pick").tap()
    ann.tap("play")
    sees(bo, "Ann is out of cards")
    bo.tap("pass")
    recorded(game, "0 play AC as A; 1 play 9H as 2; 0 call; 0 play 3C 3D as 3; 1 pass")
    assert winner(game) == 0

    ann.tap("rematch")
    sees(bo, "1 of 2")
    assert winner(game) == 0
    bo.tap("rematch")
    wait_for(lambda: not game.record["actions"], "the next deal")
    for phone, hand in zip((ann, bo), game.record["hands"], strict=True):
        expect(phone.cards).to_have_count(len(hand))
        assert sorted(phone.hand) == sorted(hand)


def test_a_late_arrival_watches_and_is_dealt_into_the_next_game(table, new_phone):
    game, ann, bo = table("classic", ("AC", "2C 9H"))
    cy = new_phone().scan(game.url).join("Cy")
    sees(cy, "You are watching")
    play(ann, "AC")
    sees(cy, "One ace")
    expect(cy.cards).to_have_count(0)
    expect(cy.page.locator("[data-do]:visible")).to_have_count(0)
    bo.tap("call")
    for phone in (ann, bo, cy):
        phone.tap("rematch")
    cy.cards.first.wait_for()
    wait_for(lambda: not game.record["actions"], "the next deal")
    assert sorted(cy.hand) == sorted(game.record["hands"][2])


def test_psycho_with_a_show_talk_acting_a_blind_play_and_a_call_out_of_turn(table):
    game, ann, bo, cy = table("psycho", ("4C 4D 8S", "5C 5D 7H JD", "6C 9D 9S"))
    bo.pick("7H")
    bo.tap("show")
    expect(ann.page.get_by_role("main").get_by_role("img", name="seven of hearts")).to_be_visible()

    bo.control("acting").select_option(index=1)  # anybody may lead, and may claim any rank
    gesture = bo.control("acting").input_value()
    play(bo, "", rank="K")
    sees(cy, "one king")
    cy.control("talk").tap()
    cy.page.get_by_role("button", name="I doubt it").tap()
    ann.tap("pass")  # this lets the play go, and is no move
    sees(cy, "Your turn")
    cy.tap("pass")
    sees(ann, "Your turn")
    cy.tap("call")
    holds(bo, "5C 5D 7H JD")

    sees(cy, "Your lead")
    cy.control("blind").tap()
    play(cy, "9D 9S")
    holds(cy, "6C")
    drawn = wait_for(lambda: game.record["actions"][5:])[0]["cards"][0]
    bo.tap("pass")
    sees(ann, "Your turn")
    play(ann, "4C 4D 8S")
    for phone in (bo, cy):
        sees(phone, "Ann is out of cards")
    bo.tap("pass")
    cy.tap("pass")
    recorded(
        game,
        f"""1 show 7H; 1 play 7H as K; 2 say doubt; 2 pass; 2 call; 2 play {drawn} as 9 among 9D 9S;
        0 play 4C 4D 8S as 9; 1 pass; 2 pass""",
    )
    assert game.record["actions"][1]["cues"]["tell"] == gesture
    assert winner(game) == 0


def test_stockholm_with_a_miscount_a_skip_jokers_a_catch_and_tod(table):
    hands = ("2C 2D 5H 8C", "3C 9D 9H JS", "4C 7S")
    game, ann, bo, cy = table("stockholm", hands)
    play(ann, "2C 2D", count=1)
    bo.tap("call")  # Bo wins the first joker
    sees(cy, "Your lead")
    play(cy, "4C")
    sees(ann, "Your turn")
    play(ann, "8C", rank="8")
    bo.tap("call")  # and the second
    sees(cy, "Your lead")
    play(cy, "7S")
    cy.tap("lapse")
    bo.tap("catch")
    holds(cy, "7S")

    play(ann, "5H")
    bo.tap("joker")
    sees(cy, "Your lead")
    play(cy, "7S")
    cy.tap("tod")
    bo.tap("pass")
    ann.tap("call")
    recorded(
        game,
        """0 play 2C 2D as 2 1; 1 call; 2 play 4C as 4; 0 play 8C as 8; 1 call; 2 play 7S as 7; 2 lapse;
        1 catch; 0 play 5H as 5; 1 joker; 2 play 7S as 7; 2 tod; 0 call""",
    )
    assert winner(game) == 2


def test_the_winner_of_a_call_chooses_whose_joker_to_steal(table):
    ann_and_di_win_jokers = "0 play 2C as 2; 1 call; 2 play 4C as 5; 3 call"
    so_far = f"{ann_and_di_win_jokers}; 0 play 5H as 5; 1 play 3C as 6"
    game, ann, _, cy, _ = table("stockholm", ("2C 2D 5H", "3C 9D 9H", "4C 7S 7D", "6C 6D KS"), so_far)
    cy.tap("call")
    expect(cy.button("steal")).to_contain_text(["Ann", "Di"])
    expect(ann.button("steal")).to_have_count(0)
    cy.button("steal").filter(has_text="Di").tap()
    recorded(game, f"{so_far}; 2 call; 2 steal 3")

"""No move that was not meant. Touches go through the browser's own input, so a disabled button really gets them."""

from playwright.sync_api import expect

from tests.browser.steps import play, recorded, sees


class Finger:
    def __init__(self, phone):
        self._browser = phone.context.new_cdp_session(phone.page)

    def down(self, place):
        self._browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [place]})

    def up(self):
        self._browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self, place):
        self.down(place)
        self.up()


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def stop_the_pages_clock(phone):
    """Guards then last until the test moves the clock on, however slow the machine is."""
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(60)


def test_the_second_of_two_taps_on_let_go_does_not_pass_the_turn(table):
    game, _, bo, cy = table("psycho", ("4C 4D 8S", "5C 5D 7H", "6C 9D 9S"), "0 play 4C as 4")
    cy.when_enabled("pass")
    place = middle_of(bo.when_enabled("pass"))
    stop_the_pages_clock(bo)
    finger = Finger(bo)
    finger.tap(place)
    cy.tap("pass")
    sees(bo, "Your turn")
    assert middle_of(bo.button("pass")) == place
    bo.page.clock.run_for(300)
    finger.tap(place)

    bo.page.clock.resume()
    play(bo, "5C")
    recorded(game, "0 play 4C as 4; 1 play 5C as 4")


def test_a_double_tap_makes_one_move_and_does_not_zoom(table):
    game, ann, bo = table("psycho", ("4C 4D 8S", "5C 5D 7H"), "0 play 4C as 4")
    finger = Finger(bo)
    place = middle_of(bo.when_enabled("pass"))
    stop_the_pages_clock(bo)
    finger.tap(place)
    finger.tap(place)
    sees(ann, "Your turn")
    play(ann, "4D")
    sees(bo, "Your turn")
    finger.tap(place)  # however late the second tap is, the button is new again

    bo.page.clock.resume()
    play(bo, "5C")
    recorded(game, "0 play 4C as 4; 1 pass; 0 play 4D as 4; 1 play 5C as 4")
    assert bo.page.evaluate("visualViewport.scale") == 1


def test_a_finger_that_rests_on_the_call_while_the_play_is_covered_calls_nothing(table):
    game, ann, bo, cy = table("classic", ("AC 4D 8S", "2C 2D 7H", "3C 9D 9S"), "0 play AC as A")
    cy.tap("pass")
    bo.pick("2C 2D")
    bo.when_enabled("play")
    finger = Finger(cy)
    place = middle_of(cy.when_enabled("call"))
    cy.page.evaluate("addEventListener('click', () => (window.clicked = true), true)")
    finger.down(place)
    bo.tap("play")
    expect(cy.button("call")).to_contain_text("two twos")
    assert middle_of(cy.when_enabled("call")) == place
    finger.up()
    cy.page.wait_for_function("() => window.clicked")

    ann.tap("pass")
    play(cy, "3C")
    recorded(game, "0 play AC as A; 1 play 2C 2D as 2; 2 play 3C as 3")

"""What the page looks like on small screens, and what it gives a screen reader."""

from itertools import combinations

from playwright.sync_api import expect

from game.engine.cards import DECK
from tests.browser.steps import holds, play, sees

SIZES = [(320, 568), (375, 667), (430, 932), (568, 320), (932, 430)]
TEXT_SIZES = (16, 24)
CONTROLS = "button, select, input"

# Each control's box, and whether a touch in its middle reaches it once it has been scrolled to.
MEASURE = """(controls) => {
  const shown = controls.filter((each) => each.checkVisibility());
  const boxes = shown.map((each) => each.getBoundingClientRect().toJSON());
  return shown.map((each, index) => {
    each.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const reached = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const clipped = each.matches("button") && each.scrollHeight > each.clientHeight + 1;
    return { ...boxes[index], reached, clipped, card: each.dataset.card, name: each.outerHTML.slice(0, 100) };
  });
}"""
SCROLLS_SIDEWAYS = """() => [...document.querySelectorAll("*")]
  .filter((each) => each === document.scrollingElement || /auto|scroll/.test(getComputedStyle(each).overflowX))
  .filter((each) => each.scrollWidth > each.clientWidth)
  .map((each) => each.outerHTML.slice(0, 100))"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 0.5


def layout_faults(phone):
    """Of what the phone now shows, at every size of screen and text."""
    browser = phone.context.new_cdp_session(phone.page)
    faults = []
    for text in TEXT_SIZES:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        expect(phone.page.locator("html")).to_have_css("font-size", f"{text}px")
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            boxes = phone.page.locator(CONTROLS).evaluate_all(MEASURE)
            cards = [box for box in boxes if box["card"]]
            found = [f"small: {box['name']}" for box in boxes if min(box["width"], box["height"]) < 43.99]
            found += [f"out of reach: {box['name']}" for box in boxes if not box["reached"]]
            found += [f"label clipped: {box['name']}" for box in boxes if box["clipped"]]
            found += [f"cut off: {box['name']}" for box in boxes if box["left"] < 0 or box["right"] > width + 0.01]
            found += [f"{a['card']} is over {b['card']}" for a, b in combinations(cards, 2) if overlap(a, b)]
            found += [f"scrolls sideways: {each}" for each in phone.page.evaluate(SCROLLS_SIDEWAYS)]
            faults += [f"{width}x{height}, text {text}: {fault}" for fault in found]
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": TEXT_SIZES[0]}})
    return faults


def unnamed_controls(phone):
    """From the browser's own accessibility tree."""
    nodes = phone.context.new_cdp_session(phone.page).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "combobox", "textbox", "image", "dialog")
    controls = [node for node in nodes if not node["ignored"] and node["role"]["value"] in roles]
    assert controls
    return [node["role"]["value"] for node in controls if not node["name"]["value"].strip()]


def test_every_screen_fits_with_a_hand_of_45(deal, new_phone):
    cards = [str(card) for card in DECK]
    game = deal("stockholm", (" ".join(cards[:45]), " ".join(cards[45:49]), " ".join(cards[49:])))
    ann = new_phone().scan(game.url)
    ann.when_enabled("join")
    faults = {"joining": layout_faults(ann)}
    ann.join("W" * 20)
    faults["waiting"] = layout_faults(ann)
    for name in ("M" * 20, "Cy"):
        new_phone().scan(game.url).join(name)
    expect(ann.cards).to_have_count(45)
    faults["the table"] = layout_faults(ann)

    ann.page.set_viewport_size({"width": 320, "height": 568})
    ranks = [card[0] for card in ann.hand]
    assert ranks == sorted(ranks, key=ranks.index)
    for card in (ann.cards.first, ann.cards.last):
        expect(card).to_be_in_viewport(ratio=0.99)  # the whole hand shows at once
    for sheet in ("log", "talk"):
        ann.control(sheet).tap()
        faults[sheet] = layout_faults(ann)
        ann.control("close").tap()
    listed = [f"{screen} at {fault}" for screen, found in faults.items() for fault in found]
    assert not listed, "\n".join(listed)


def test_the_call_and_the_play_and_the_cards_keep_their_places(table):
    _, ann, bo = table("psycho", ("4C 4D 8S", "5C 5D 7H"))

    def places():
        return [
            each.bounding_box() for each in (bo.button("call"), bo.button("pass"), bo.button("play"), bo.card("5C"))
        ]

    holds(bo, "5C 5D 7H")
    before = places()
    play(ann, "4C")
    sees(bo, "Your turn")
    bo.pick("5D")
    assert places() == before
    bo.tap("pass")
    sees(ann, "Your turn")
    assert places() == before


def test_a_screen_reader_has_a_name_for_everything_and_is_told_what_happens(deal, new_phone):
    game = deal("psycho", ("4C 4D 8S", "5C TD 7H"))
    bo = new_phone().scan(game.url)
    expect(bo.page.get_by_role("textbox")).to_have_accessible_name("Your name")
    assert unnamed_controls(bo) == []
    ann = new_phone().scan(game.url).join("Ann")
    assert unnamed_controls(ann) == []
    bo.join("Bo")

    ten = bo.page.get_by_role("button", name="ten of diamonds")
    expect(ten).to_have_attribute("aria-pressed", "false")
    ten.press("Space")
    expect(ten).to_have_attribute("aria-pressed", "true")
    assert "Ann, 3 cards" in bo.page.get_by_role("main").aria_snapshot()
    assert unnamed_controls(bo) == []

    spoken = bo.page.get_by_role("log")
    expect(spoken).to_have_attribute("aria-live", "polite")
    play(ann, "4C 8S")
    expect(spoken).to_contain_text("Ann: 2 fours")
    expect(spoken).to_contain_text("Your turn")
    expect(ten).to_be_focused()  # news does not move the reader's place
    bo.when_enabled("call").press("Enter")
    expect(spoken).to_contain_text("Ann took 2 cards")

    for sheet in ("log", "talk"):
        bo.control(sheet).press("Enter")
        expect(bo.page.get_by_role("dialog").get_by_role("heading")).to_be_focused()
        assert unnamed_controls(bo) == []
        bo.control("close").press("Enter")
        expect(bo.control(sheet)).to_be_focused()


def test_each_phone_has_its_own_language_and_it_fits(deal, new_phone):
    game = deal("stockholm", ("QC QD 8S", "8C TD KH", "4C 5C JH"))
    phones = [new_phone(locale=locale).scan(game.url) for locale in ("ru-RU", "es-MX", "sv-SE")]
    faults = []
    for phone, name in zip(phones, ("Ann", "Bo", "Cy"), strict=True):
        phone.when_enabled("join")
        faults += layout_faults(phone)
        phone.join(name)
    ann, bo, cy = phones
    expect(ann.card("QC")).to_contain_text("Д")
    ann.pick("QC QD")
    faults += layout_faults(ann)
    ann.tap("play")
    for phone, claim in zip(phones, ("Две дамы", "Dos reinas", "Två damer"), strict=True):
        sees(phone, claim)
    bo.pick("8C")
    faults += layout_faults(bo) + layout_faults(cy)
    assert not faults, "\n".join(faults)

    cy.control("log").tap()
    cy.page.locator("select.language").select_option("en")
    sees(cy, "Two queens")
    holds(cy, "4C 5C JH")

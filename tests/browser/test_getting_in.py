"""The QR code, the typed code, and what must not get in."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urldefrag

import zxingcpp
from PIL import ImageGrab
from playwright.sync_api import expect

from tests.browser.steps import holds, play, recorded, sees, stored_night
from tools.browser_phone import HOST, OTHER_HOST, under_a_name
from tools.served_game import wait_for

HANDS = ("AC 3C 3D", "2C 9H KS")

# Tries to join, in each way that a page can send a request, and gives the names of the ways whose reply it could read.
JOIN_BY_SCRIPT = """async ([address, key, name]) => {
  const ways = {
    json: (url, body) => fetch(url, { method: "POST", body, headers: { "content-type": "application/json" } }),
    text: (url, body) => fetch(url, { method: "POST", body, mode: "no-cors" }),
    blob: (url, body) => ways.text(url, new Blob([body], { type: "application/json" })),
  };
  const answered = [];
  for (const [index, [way, post]] of Object.entries(ways).entries()) {
    const token = String(index).repeat(32);
    const send = (path, body) =>
      post(address + path, JSON.stringify({ token, ...body })).then(({ ok }) => ok, () => false);
    const entered = await send("enter", { key });
    if ((await send("send", { intents: [{ id: way, do: "join", value: name }] })) || entered) answered.push(way);
    if (answered.length) break;
  }
  return answered;
}"""


def test_the_qr_code_on_the_screen_holds_the_printed_url(deal, screen, new_phone):
    game = deal("classic", HANDS)
    url = game.url
    codes = wait_for(lambda: zxingcpp.read_barcodes(ImageGrab.grab(xdisplay=screen)), "a QR code")
    assert [code.text for code in codes] == [url]
    sees(new_phone().scan(codes[0].text).join("Ann"), "You are in, Ann")


def test_the_typed_address_asks_for_the_code(deal, new_phone, home):
    game = deal("classic", HANDS)
    phone = new_phone().scan(urldefrag(game.url).url)
    code = stored_night(home)["code"]
    field = phone.page.get_by_role("textbox", name="code")
    field.fill("AAAAA")
    field.press("Enter")
    expect(phone.page.get_by_role("alert")).to_contain_text("not this table’s code")
    expect(phone.control("name")).to_have_count(0)
    field.fill(f"{code.lower()} ")
    field.press("Enter")
    sees(phone.join("Ann"), "You are in, Ann")
    phone.page.reload()
    sees(phone, "You are in, Ann")


def test_markup_in_a_name_stays_text(deal, seat):
    names = ("<svg onload=f()>", "\"'><u>&amp;{who}")
    game = deal("classic", HANDS)
    first, second = seat(game.url, game.url, names=names)
    play(first, "3C")
    second.tap("call")
    first.control("pile").tap()
    expect(first.page.get_by_role("dialog")).to_contain_text(names[0])
    second.control("log").tap()
    expect(second.page.get_by_role("dialog")).to_contain_text(names[0])
    for phone in (first, second):
        phone.control("close").tap()
        for name in names:
            sees(phone, name)
        expect(phone.page.locator("[onload], u")).to_have_count(0)


def test_a_page_from_another_site_can_do_nothing_even_with_the_secret(deal, new_phone, tmp_path, cleanup):
    (tmp_path / "site").mkdir()
    site = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "site"))
    Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
    cleanup.callback(site.server_close)
    cleanup.callback(site.shutdown)
    game = deal("classic", (*HANDS, "4C"))
    address, secret = urldefrag(under_a_name(game.url))

    visitor = new_phone()
    for host in (OTHER_HOST, HOST):  # another port of the same host is another origin too
        visitor.scan(f"http://{host}:{site.server_port}/")
        assert visitor.page.evaluate(JOIN_BY_SCRIPT, [address, secret, "Stranger"]) == []
    with visitor.page.expect_event("framenavigated") as framed:
        visitor.page.set_content(f'<iframe src="{address}#{secret}"></iframe>')
    assert not framed.value.url.startswith(address)

    guest = new_phone().scan(game.url)
    assert guest.page.evaluate(JOIN_BY_SCRIPT, [address, secret, "Ann"]) == ["json"]  # so the script itself is sound
    sees(guest, "Ann is at the table")


def test_the_page_is_small_and_asks_only_its_own_server(deal, new_phone):
    game = deal("classic", HANDS)
    requests = []
    ann = new_phone()
    ann.context.on("request", lambda request: requests.append(request))
    ann.scan(game.url).join("Ann")
    new_phone().scan(game.url).join("Bo")
    holds(ann, HANDS[0])
    play(ann, "AC")
    recorded(game, "0 play AC as A")
    address, secret = urldefrag(under_a_name(game.url))
    assert [each.url for each in requests if not each.url.startswith(address) or secret in each.url] == []
    assert sum(each.sizes()["responseBodySize"] for each in requests if each.method == "GET") < 300_000
    assert secret not in json.dumps(game.record)

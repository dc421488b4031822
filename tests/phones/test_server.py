"""The server's doors and limits, over real connections on loopback."""

import json
import socket
import threading
from http.client import HTTPConnection

import pytest

from game.phones import http_server, mailboxes
from game.phones.addresses import listen
from game.phones.http_server import HttpServer
from game.phones.mailboxes import MOST_PHONES, Mailboxes, phone_id
from game.phones.web_app import WebApp, page_files

SECRET = "5" * 20
CODE = "BCDFG"
ANN = "a" * 32
JSON = {"Content-Type": "application/json"}


class Table:
    def __init__(self):
        listening = listen("127.0.0.1", 0)
        self.address = listening.getsockname()
        self.boxes = Mailboxes(SECRET, CODE)
        self.server = HttpServer(listening, WebApp(self.boxes, page_files(), {"tod": "<svg/>"}.get))

    def request(self, method, path, body=None, headers=JSON):
        connection = HTTPConnection(*self.address, timeout=20)
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            return response.status, response.read(), response.headers

    def post(self, path, **body):
        return self.request("POST", path, json.dumps(body))[0]


@pytest.fixture
def table():
    table = Table()
    yield table
    table.boxes.close()
    table.server.stop()


def test_only_the_pages_own_files_are_served(table):
    assert all(table.request("GET", path)[0] == 200 for path in ("/", "/page.js?x=1", "/face/tod"))
    others = "/../reasons.toml /%2e%2e/reasons.toml //etc/passwd /phone/page.js /face/../page.js /face/%00 /poll /%ff"
    assert {table.request("GET", path)[0] for path in others.split()} == {404}


def test_nothing_is_done_or_shown_without_the_secret_or_the_code(table):
    intents = [{"id": "1", "do": "join", "value": "Ann"}]
    assert table.post("/poll", token=ANN) == table.post("/send", token=ANN, intents=intents) == 401
    assert [table.post("/enter", token=ANN, key=key) for key in ("", "6" * 20, "é", SECRET[:-1])] == [403] * 4
    assert not table.boxes.phones() and not table.boxes.take_intents()
    assert table.post("/enter", token=ANN, key=" bcd-fg") == 200


def test_wrong_codes_are_slowed_for_everybody_but_the_secret_is_not(table):
    tries = [table.post("/enter", token=f"{each:032x}", key="ZZZZZ") for each in range(12)]
    assert tries[:5] == [403] * 5 and tries.count(429) >= 5
    assert table.post("/enter", token=ANN, key=CODE) == 429
    assert table.post("/enter", token=ANN, key=SECRET) == 200


def test_a_page_of_another_site_can_send_nothing_and_read_nothing(table):
    body = json.dumps({"token": ANN, "key": SECRET})
    for headers in ({"Content-Type": "text/plain"}, {}, JSON | {"Sec-Fetch-Site": "cross-site"}):
        assert table.request("POST", "/enter", body, headers)[0] == 403
    status, _, headers = table.request("OPTIONS", "/enter", headers={"Origin": "http://other.test"})
    assert status == 405 and not [name for name in headers if name.lower().startswith("access-control")]
    assert "frame-ancestors 'none'" in table.request("GET", "/")[2]["Content-Security-Policy"]


def test_an_intent_that_is_sent_again_is_taken_once_and_in_order(table):
    table.post("/enter", token=ANN, key=SECRET)
    play, tod = {"id": "1", "do": "play"}, {"id": "2", "do": "tod"}
    for intents in ([play, tod], [play], [play, tod]):
        assert table.post("/send", token=ANN, intents=intents) == 200
    assert [(phone, intent.do) for phone, intent in table.boxes.take_intents()] == [
        (phone_id(ANN), do) for do in ("play", "tod")
    ]


def test_a_poll_waits_for_a_new_snapshot(table):
    table.post("/enter", token=ANN, key=SECRET)
    table.boxes.publish(phone_id(ANN), b"1")
    first = json.loads(table.request("POST", "/poll", json.dumps({"token": ANN}))[1])
    table.boxes.publish(phone_id(ANN), b"1")
    threading.Timer(0.05, table.boxes.publish, (phone_id(ANN), b"2")).start()
    second = json.loads(table.request("POST", "/poll", json.dumps({"token": ANN, "seen": first["version"]}))[1])
    assert (first["snapshot"], second["snapshot"]) == (1, 2)


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{", b"\xff\xfe", b"[" * 16000, b'{"token": "\\ud800", "key": ""}'], ids=len
)
def test_junk_is_refused(table, body):
    assert {table.request("POST", path, body)[0] for path in ("/enter", "/poll", "/send")} == {400}


def test_a_large_body_is_refused_before_it_is_sent(table):
    with socket.create_connection(table.address, timeout=20) as client:
        client.sendall(b"POST /send HTTP/1.1\r\nContent-Length: 100000000\r\n\r\n")
        assert b" 413 " in client.recv(100)


def test_a_flood_from_one_phone_is_cut_short_and_leaves_the_others_alone(table):
    bo = "b" * 32
    for token in (ANN, bo):
        table.post("/enter", token=token, key=SECRET)
    flood = [[{"id": f"{batch}-{each}", "do": "tod"} for each in range(16)] for batch in range(20)]
    assert 429 in [table.post("/send", token=ANN, intents=intents) for intents in flood]
    assert len(table.boxes.take_intents()) < 160 and table.post("/send", token=bo, intents=flood[0]) == 200


def test_a_queue_of_requests_on_one_connection_is_cut_short(table):
    with socket.create_connection(table.address, timeout=20) as client:
        client.sendall(b"GET /face/tod HTTP/1.1\r\n\r\n" * 100)
        replies = client.recv(65536)
        client.sendall(b"GET /last HTTP/1.0\r\n\r\n")
        replies += client.makefile("rb").read()
    assert b" 404 " in replies and 1 <= replies.count(b" 200 ") < 10


def test_stalled_connections_make_way_for_a_phone(table, monkeypatch):
    monkeypatch.setattr(http_server, "MOST_CONNECTIONS", 20)
    stalled = [socket.create_connection(table.address, timeout=20) for _ in range(60)]
    for client in stalled[-10:]:
        client.sendall(b"GET / HT")
    assert table.post("/enter", token=ANN, key=SECRET) == 200
    assert stalled[0].recv(1) == b""
    for client in stalled:
        client.close()


def test_a_crowd_with_the_secret_takes_no_guests_mailbox():
    boxes = Mailboxes(SECRET, CODE, [phone_id(ANN)])
    for each in range(3 * MOST_PHONES):
        boxes.enter(f"{each:032x}", SECRET)
    assert len(boxes.phones()) == MOST_PHONES and phone_id(ANN) in boxes.phones()


def test_one_phones_polls_cannot_hold_more_than_their_share_of_threads():
    boxes = Mailboxes(SECRET, CODE, [phone_id(ANN)])
    answered = threading.Semaphore(0)

    def poll():
        boxes.poll(ANN, "", seconds=60)
        answered.release()

    for _ in range(mailboxes.POLLS_A_PHONE + 3):
        threading.Thread(target=poll, daemon=True).start()
    assert all(answered.acquire(timeout=20) for _ in range(3))
    boxes.publish(phone_id(ANN), b"1")

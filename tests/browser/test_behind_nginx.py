"""A friend far away reaches the game through a proxy, which rewrites the host and perhaps the path."""

import socket
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.steps import holds, play, recorded, stored_night
from tools.browser_phone import HOST
from tools.served_game import wait_for

HANDS = ("AC 3C 3D", "2C 9H KS")
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path temporary;
    proxy_temp_path temporary;
    fastcgi_temp_path temporary;
    scgi_temp_path temporary;
    uwsgi_temp_path temporary;
    server {
        listen 127.0.0.1:%d;
        location %s { proxy_pass %s; }
    }
}
"""


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def nginx(needs, port, tmp_path, cleanup):
    needs("nginx")

    def start(location, upstream):
        (tmp_path / "nginx.conf").write_text(CONFIGURATION % (port, location, upstream))
        server = cleanup.enter_context(subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))
        cleanup.callback(server.terminate)
        wait_for((tmp_path / "nginx.pid").exists, "nginx")

    return start


def play_and_call(game, far, near):
    play(far, "3C")
    near.tap("call")
    holds(far, HANDS[0])
    far.page.reload()
    holds(far, HANDS[0])
    play(near, "2C")
    recorded(game, "0 play 3C as A; 1 call; 1 play 2C as 2")
    expect(far.button("call")).to_be_enabled()
    far.page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")


def test_a_bare_proxy_pass(nginx, port, deal, seat, tmp_path):
    game = deal("classic", HANDS)
    direct = urlsplit(game.url)
    nginx("/", f"http://{direct.netloc}")
    play_and_call(game, *seat(f"http://{HOST}:{port}/#{direct.fragment}", game.url))
    assert direct.fragment not in (tmp_path / "access.log").read_text()


def test_under_a_path_with_a_public_url(nginx, port, deal, seat, tmp_path, home):
    game = deal("classic", HANDS, flags=f"--public-url http://{HOST}:{port}/games/tod")
    assert game.url.startswith(f"http://{HOST}:{port}/games/tod/#")
    nginx("/games/tod/", f"http://127.0.0.1:{stored_night(home)['port']}/")
    play_and_call(game, *seat(game.url, game.url))
    paths = [line.split()[6] for line in (tmp_path / "access.log").read_text().splitlines()]
    assert [path for path in paths if not path.startswith("/games/tod/")] == []

"""The game on a computer with several adapters. That computer and the phone are network namespaces, with no way out."""

import shlex
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.browser.steps import holds, place_on_the_menu, play, press_until, recorded, sees
from tools.browser_phone import launch_chromium
from tools.served_game import find_chromium, wait_for

WIFI = "10.20.30.40"  # some of the others are in ranges that would otherwise be preferred
OTHER_ADAPTERS = {
    "docker0": "172.17.0.1",
    "virbr0": "192.168.122.1",
    "vboxnet0": "192.168.56.1",
    "tun0": "10.8.0.2",
    "tailscale0": "100.101.102.103",
    "eth1": "203.0.113.5",  # it is not private
}


class Namespace:
    """It lasts as long as the process that holds it, and needs no root."""

    def __init__(self, cleanup, *maker):
        holder = subprocess.Popen([*maker, "sh", "-c", "echo ready; exec sleep 600"], stdout=subprocess.PIPE)
        cleanup.enter_context(holder)
        cleanup.callback(holder.kill)
        if not holder.stdout.readline():
            pytest.skip("network namespaces cannot be made here")
        self.id = holder.pid
        self.prefix = ["nsenter", f"--target={holder.pid}", "--user", "--net", "--preserve-credentials"]

    def run(self, script):
        return subprocess.check_output([*self.prefix, "sh", "-ec", script], text=True)

    @property
    def listening(self):
        """The address and port of every open TCP and UDP socket."""
        return [line.split()[4] for line in self.run("ss -Hlntu").splitlines()]


@pytest.fixture
def computer(needs, cleanup):
    if sys.platform != "linux":
        pytest.skip("network namespaces are Linux's")
    needs("unshare", "nsenter", "ip", "ss")
    namespace = Namespace(cleanup, "unshare", "--map-root-user", "--net")
    if subprocess.run([*namespace.prefix, "ip", "link", "set", "lo", "up"]).returncode:
        pytest.skip("network namespaces cannot be set up here")
    for name, address in OTHER_ADAPTERS.items():
        namespace.run(f"ip link add {name} type bridge; ip address add {address}/24 dev {name}; ip link set {name} up")
    return namespace


@pytest.fixture
def browser_on_the_wifi(computer, driver, cleanup, tmp_path):
    phone = Namespace(cleanup, *computer.prefix, "unshare", "--net")
    computer.run(f"ip link add wlan0 type veth peer name wlan0 netns {phone.id}")
    computer.run(f"ip address add {WIFI}/24 dev wlan0; ip link set wlan0 up")
    phone.run("ip address add 10.20.30.41/24 dev wlan0; ip link set wlan0 up")
    program = tmp_path / "chromium"
    program.write_text(f'#!/bin/sh\nexec {shlex.join([*phone.prefix, find_chromium()])} "$@"\n')
    program.chmod(0o755)
    return cleanup.enter_context(launch_chromium(driver, program, [WIFI]))


def test_the_tile_listens_on_the_wifi_alone_and_only_while_the_lobby_is_open(
    computer, browser_on_the_wifi, launch, new_phone, tmp_path
):
    place = place_on_the_menu("night", tmp_path / "robot")
    game = launch(within=computer.prefix)
    window = game.window()
    assert computer.listening == []

    press_until(lambda: window.click(*place), lambda: game.invitations)
    url = urlsplit(game.url)
    assert url.hostname == WIFI
    assert computer.listening == [url.netloc]
    ann = new_phone(browser_on_the_wifi).scan(game.url).join("Ann")
    sees(ann, "You are in, Ann")
    assert ann.page.evaluate("isSecureContext") is False

    window.keys("Escape")
    sees(ann, "The table is closed")
    wait_for(lambda: not computer.listening, "the port to close")


def test_play_with_no_listen_option_chooses_the_wifi_too(computer, browser_on_the_wifi, deal, new_phone):
    game = deal("classic", ("AC 3C", "2C 9H"), within=computer.prefix)
    assert urlsplit(game.url).hostname == WIFI
    assert computer.listening == [urlsplit(game.url).netloc]
    ann, bo = (new_phone(browser_on_the_wifi).scan(game.url).join(name) for name in ("Ann", "Bo"))
    play(ann, "AC")
    holds(bo, "2C 9H")
    recorded(game, "0 play AC as A")


def test_with_only_a_public_address_it_listens_on_loopback(computer, deal):
    for name in OTHER_ADAPTERS.keys() - {"eth1"}:
        computer.run(f"ip link delete {name}")
    game = deal("classic", ("AC 3C", "2C 9H"), within=computer.prefix)
    assert urlsplit(game.url).hostname == "127.0.0.1"
    assert computer.listening == [urlsplit(game.url).netloc]

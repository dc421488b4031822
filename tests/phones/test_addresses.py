import ifaddr
import pytest

from game.cli import main
from game.engine.errors import GameError
from game.english import sentence
from game.phones.addresses import listen, private_addresses


def having(monkeypatch, **adapters):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_a_real_adapter_comes_before_virtual_ones_and_a_public_address_is_never_chosen(monkeypatch):
    virtual = {"docker0": "172.17.0.1", "VirtualBox Host-Only": "192.168.56.1", "tun0": "10.8.0.2"}
    having(monkeypatch, lo="127.0.0.1", **virtual, eth0="8.8.4.4", eth1="169.254.3.3", wlan0="10.0.0.7")
    assert private_addresses()[0] == "10.0.0.7"
    assert set(private_addresses()) == {*virtual.values(), "169.254.3.3", "10.0.0.7"}
    having(monkeypatch, lo="127.0.0.1", eth0="8.8.4.4", eth1=("fe80::1", 0, 2))
    assert private_addresses() == ["127.0.0.1"]


def test_a_port_that_was_asked_for_is_named_if_it_is_taken_and_the_usual_one_is_replaced():
    with listen("127.0.0.1") as first, listen("127.0.0.1") as second, pytest.raises(GameError) as refused:
        port = first.getsockname()[1]
        assert second.getsockname()[1] != port
        listen("127.0.0.1", port)
    assert sentence(refused.value.reason).startswith(f"Phones cannot be served at 127.0.0.1:{port}: ")


@pytest.mark.parametrize(
    "option", ["--listen=a b", "--listen=:70000", "--listen=", "--public-url=tod.test", "--public-url=http://a/#b"]
)
def test_a_bad_address_is_refused_by_name(option, capsys):
    with pytest.raises(SystemExit):
        main(["play", "--seats", "phone,easy", option])
    assert f'not "{option.partition("=")[2]}"' in capsys.readouterr().err


def test_listening_needs_a_phone(capsys):
    assert main(["play", "--listen", "127.0.0.1:0"]) == 1
    assert "no seat has one" in capsys.readouterr().err

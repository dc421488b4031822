"""Eight phones against the real game at 1920x1080, under Xvfb. Run: python -m tools.bench_phones

It needs Chromium and the `browser` extra.
"""

import argparse
import http.client
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from threading import Thread, Timer
from typing import NamedTuple

import msgspec
from playwright.sync_api import Browser, sync_playwright

from game.engine.reading import read_record
from tools import timed_game, xvfb
from tools.bench_window import spread
from tools.browser_phone import BrowserPhone, launch_chromium
from tools.http_phone import HttpPhone
from tools.served_game import ROOT, ServedGame, find_chromium, served_game, wait_for

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_FEWEST_CARDS = 3  # that a seat keeps, so that the game never ends
_LONGEST_THOUGHT = 1.0  # seconds
_SETTLING = 0.25  # seconds after a move, by which no phone still shows the table from before it

# Notes when each finger is lifted from a move, and when the first frame with a new turn has been painted.
_STOPWATCH = """
  window.moments = { taps: [], turns: [], ready: 0 };
  const now = () => (performance.timeOrigin + performance.now()) / 1000;
  const oncePainted = (note) => requestAnimationFrame(() => setTimeout(note));
  addEventListener("pointerup", (event) => {
    if (event.target.closest("[data-do]:not([data-do=join])")) {
      moments.taps.push((performance.timeOrigin + event.timeStamp) / 1000);
    }
  });
  let onTurn = false;
  new MutationObserver(() => {
    if (!onTurn && document.querySelector(".your-turn")) oncePainted(() => moments.turns.push(now()));
    onTurn = Boolean(document.querySelector(".your-turn"));
    if (document.querySelector("[data-do=join]")) oncePainted(() => (moments.ready ||= performance.now() / 1000));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""
_BYTES_FETCHED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .map((entry) => [entry.name, entry.transferSize])"""
_SLOW_WIFI = {"offline": False, "latency": 30, "downloadThroughput": 10e6 / 8, "uploadThroughput": 5e6 / 8}


class Move(NamedTuple):
    seat: int
    do: str
    card: str = ""
    rank: str = ""  # of a lead


def choose_a_move(game: ServedGame, dice: Random, call_every_play: bool = False) -> Move:
    """For the seat whose turn it is. Every lead is a lie, and one that leaves few cards is called."""
    now = read_record(game.record).position
    seat = now.turn or 0
    card = str(dice.choice(sorted(now.hands[seat], key=str)))
    if not now.pile:
        return Move(seat, "play", card, "K" if card[0] == "A" else "A")
    top = now.pile[-1].seat
    if top != seat and (call_every_play or len(now.hands[top]) < _FEWEST_CARDS or dice.random() < 0.15):
        return Move(seat, "call")
    may_play = len(now.hands[seat]) > _FEWEST_CARDS
    return Move(seat, "play", card) if may_play and dice.random() < 0.4 else Move(seat, "pass")


@contextmanager
def table_of_eight(clocks: str = "normal") -> Iterator[ServedGame]:
    flags = f"play --game psycho --seats {','.join(['phone'] * len(NAMES))} --seed 1 --size 1920x1080"
    flags += " --listen 127.0.0.1:0 --record record.json"
    with tempfile.TemporaryDirectory() as name, xvfb.display() as screen:
        Path(name, "settings.json").write_text(json.dumps({"format": 1, "clocks": clocks}))
        variables = xvfb.environment(screen, KNEEL_BEFORE_TOD_HOME=name, PYTHONPATH=str(ROOT))
        with served_game([sys.executable, "-m", "tools.timed_game", *flags.split()], Path(name), variables) as game:
            yield game


@contextmanager
def chromium() -> Iterator[Browser]:
    program = find_chromium() or sys.exit("Chromium is not on the PATH.")
    with sync_playwright() as playwright, launch_chromium(playwright, program) as browser:
        yield browser


def timed_phone(browser: Browser) -> BrowserPhone:
    phone = BrowserPhone(browser)
    phone.context.add_init_script(f"{{{_STOPWATCH}}}")
    return phone


def timings_of(game: ServedGame) -> timed_game.Timings:
    """This ends the game."""
    game.process.terminate()
    game.process.wait()
    return msgspec.json.decode((game.folder / timed_game.FILE).read_bytes(), type=timed_game.Timings)


def make_ready(phone: BrowserPhone, move: Move, is_first: bool) -> None:
    if not is_first:  # that one is the race, which is nobody's turn
        phone.page.locator(".your-turn").wait_for()
    phone.pick(move.card)
    if move.rank:
        phone.control("rank").select_option(move.rank)
    phone.when_enabled(move.do)


def wait_for_moves(game: ServedGame, count: int) -> None:
    wait_for(lambda: len(game.record["actions"]) >= count, f"move {count}")


def percentiles(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return "too few"
    high = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    figures = f"median {1000 * statistics.median(seconds):.0f} ms, 95% under {1000 * high:.0f} ms"
    return f"{len(seconds)} times, {figures}, worst {1000 * max(seconds):.0f} ms"


def latency(pages: str = "2", moves: str = "200") -> None:
    """That many phones are pages in Chromium, and only they are timed. Halfway, the window loses the focus."""
    dice = Random(1)
    half = int(moves) // 2
    seats_timed = range(0, len(NAMES), len(NAMES) // int(pages))[: int(pages)]
    movers = []
    with table_of_eight() as game, chromium() as browser:
        phones = [
            timed_phone(browser).scan(game.url).join(name) if seat in seats_timed else polling_phone(game, name)
            for seat, name in enumerate(NAMES)
        ]
        window = game.window()
        for number in range(int(moves)):
            if number == half:
                root = window.xdotool("search", "--maxdepth", "0", "--name", "").split()[0]
                window.xdotool("windowfocus", "--sync", root)
                lost_the_focus = time.time()
            move = choose_a_move(game, dice)
            phone = phones[move.seat]
            time.sleep(_SETTLING)
            if isinstance(phone, HttpPhone):
                send_move(phone, move, thought=0)
            else:
                make_ready(phone, move, number == 0)
                time.sleep(dice.uniform(0, _LONGEST_THOUGHT))
                phone.tap(move.do)
            movers.append(move.seat)
            wait_for_moves(game, number + 1)
        time.sleep(1)
        moments = {
            seat: phone.page.evaluate("moments") for seat, phone in enumerate(phones) if isinstance(phone, BrowserPhone)
        }
        timings = timings_of(game)
    taps = sorted(tap for phone in moments.values() for tap in phone["taps"])
    tapped = [move for seat, move in zip(movers, timings.moves, strict=True) if seat in moments]
    delays = [(move, move.shown - tap) for tap, move in zip(taps, tapped, strict=True)]
    turns = [
        (given, min(shown for shown in moments[seat]["turns"] if shown > given) - given)
        for seat, given in timings.turns
        if seat in moments and given < taps[-1]
    ]
    print(f"from a tap to the big screen: {percentiles([delay for _, delay in delays])}")
    print(f"  with the loop idle: {percentiles([delay for move, delay in delays if move.loop_was_idle])}")
    print(f"  without the focus: {percentiles([delay for move, delay in delays if not move.focused])}")
    print(f"from the table giving a turn to its phone: {percentiles([delay for _, delay in turns])}")
    print(f"  without the focus: {percentiles([delay for given, delay in turns if given > lost_the_focus])}")
    print(f"frames, with {pages} pages of Chromium on the same cores: {spread(timings.frames)}")


def frames(moves: str = "50") -> None:
    """These phones have no browser, since real ones take none of the computer's time."""
    dice = Random(1)
    with table_of_eight() as game:
        phones = [polling_phone(game, name) for name in NAMES]
        for number in range(int(moves)):
            move = choose_a_move(game, dice)
            time.sleep(_SETTLING)
            send_move(phones[move.seat], move, dice.uniform(0, _LONGEST_THOUGHT))
            wait_for_moves(game, number + 1)
        print(f"frames, with eight phones: {spread(timings_of(game).frames)}")


def polling_phone(game: ServedGame, name: str) -> HttpPhone:
    phone = HttpPhone(game.url)
    phone.join(name)
    Thread(target=_keep_polling, args=[phone], daemon=True).start()
    return phone


def send_move(phone: HttpPhone, move: Move, thought: float) -> None:
    wait_for(partial(phone.may, "play"), "a turn")
    time.sleep(thought)
    assert phone.snapshot.table and phone.snapshot.table.hand
    cards = move.card.split()
    phone.send(move.do, cards=cards, rank=move.rank or phone.snapshot.table.hand.due, count=len(cards))


def _keep_polling(phone: HttpPhone) -> None:
    """Until the game ends. Like the page, it reports the end of each clock."""
    running = None
    with suppress(OSError, http.client.HTTPException):
        while True:
            phone.poll()
            clock = phone.snapshot.table.clock if phone.snapshot.table else None
            if clock and clock != running:
                timer = Timer(clock.seconds, phone.send, ["time_up"], {"answers": clock.meaning})
                timer.daemon = True
                timer.start()
            running = clock


def page() -> None:
    """Each visit has an empty cache."""
    with table_of_eight() as game, chromium() as browser:
        for slowed, label in ((False, "on loopback"), (True, "at 10 Mbit/s and 30 ms, with the CPU slowed four times")):
            times = [_time_to_ready(browser, game, slowed) for _ in range(9)]
            print(f"ready {label}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
        phone = BrowserPhone(browser).scan(game.url).join(NAMES[0])
        for name in NAMES[1:]:
            HttpPhone(game.url).join(name)
        phone.cards.first.wait_for()
        phone.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        fetched = phone.page.evaluate(_BYTES_FETCHED)
    portraits = sum(size for name, size in fetched if "/face/" in name)
    print(f"from the scan to a hand: {sum(size for _, size in fetched) / 1000:.0f} kB,", end=" ")
    print(f"of which portraits are {portraits / 1000:.0f} kB")


def _time_to_ready(browser: Browser, game: ServedGame, slowed: bool) -> float:
    phone = timed_phone(browser)
    if slowed:
        session = phone.context.new_cdp_session(phone.page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _SLOW_WIFI)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    seconds: float = phone.scan(game.url).page.wait_for_function("() => moments.ready").json_value()
    phone.close()
    return seconds


def drops(count: str = "1000") -> None:
    """Around each move, every phone drops and returns. The mover taps while offline, or just before it goes so."""
    dice = Random(1)
    tapped = []
    readings = []
    rounds = int(count) // len(NAMES)
    with table_of_eight("untimed") as game, chromium() as browser:
        phones = [BrowserPhone(browser).scan(game.url).join(name) for name in NAMES]
        for number in range(rounds):
            move = choose_a_move(game, dice, call_every_play=True)
            mover = phones[move.seat]
            make_ready(mover, move, number == 0 or move.do == "call")
            steps = [partial(mover.tap, move.do), partial(mover.context.set_offline, True)]
            for step in dice.sample(steps, len(steps)):
                step()
            tapped.append((move.seat, move.do, move.card.split()))
            for phone in phones:
                _drop_and_return(phone, reload=phone is not mover and dice.random() < 0.3)
            wait_for_moves(game, number + 1)
            if (number + 1) % max(1, rounds // 5) == 0:
                readings.append(_resources(game.process.pid))
        recorded = [(each["seat"], each["do"], each.get("cards", [])) for each in game.record["actions"]]
        errors = [error for phone in phones for error in phone.errors]
    if recorded != tapped or errors:
        sys.exit(f"Tapped: {tapped}\nRecorded: {recorded}\nErrors: {errors}")
    print(f"{rounds * len(NAMES)} drops and returns: each of the {len(tapped)} moves was made once, in order")
    print("after each fifth of them:", *readings, sep="\n  ")


def _drop_and_return(phone: BrowserPhone, reload: bool) -> None:
    if reload:
        phone.page.reload()
        phone.cards.first.wait_for()
    else:
        phone.context.set_offline(True)
        with phone.page.expect_request("**/poll"):
            phone.context.set_offline(False)


def _resources(process_id: int) -> str:
    folder = Path(f"/proc/{process_id}")
    resident = int((folder / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    threads, files = (len(list((folder / each).iterdir())) for each in ("task", "fd"))
    return f"{resident:.0f} MiB, {threads} threads, {files} open files"


PARTS: dict[str, Callable[..., None]] = {part.__name__: part for part in (latency, frames, page, drops)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="only this part")
    parser.add_argument("details", nargs="*", help="the part's own arguments, such as a number of moves")
    args = parser.parse_args()
    for part in [args.part] if args.part else PARTS:
        print(f"{part}, starting at a load average of {os.getloadavg()[0]:.1f}", flush=True)
        PARTS[part](*args.details)


if __name__ == "__main__":
    main()

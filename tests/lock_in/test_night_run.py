import msgspec
import pytest

from game.ai.levels import LEVELS
from game.engine.errors import GameError
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import ids_of
from game.lock_in.interludes import interludes
from game.lock_in.night_code import LAST_POOL, new_code, read_code
from game.lock_in.night_run import NightRun, is_sound
from game.lock_in.night_tables import deal_the_table, hand_sizes, known_to
from game.lock_in.offers import TODS
from game.lock_in.scene_choices import give_answer
from game.lock_in.trophy_pool import pool_of
from game.resources import read_toml
from game.storage.lock_in_progress import LockInProgress, NightRival, PlayedTable, Spoil, TableOffer
from game.storage.settings import SeatSetup
from tools.lock_in_nights import Script, play_a_night


def begun(code="1A-7KQ2M", progress=None):
    run = NightRun(progress or LockInProgress())
    run.begin(read_code(code))
    return run


def play(run, *results, offer=0):
    for won in results:
        run.night.spoils = ()
        run.night.scene = ""
        run.sit(min(offer, len(run.night.offers) - 1))
        run.settle(PlayedTable(won=won))
    return run


@pytest.mark.parametrize("typed", ["1B-70Q1M", " 1b 7oqlm ", "IB–7OQIM", "\uff11\uff22-70Q1M", "1b70q1m\n"])
def test_a_seed_is_read_as_people_type_it(typed):
    assert str(read_code(typed)) == "1B-70Q1M"


@pytest.mark.parametrize("typed", ["", "7KQ2M", "9A-7KQ2M", "1Z-7KQ2M", "1A-7KQ2MM", "1A-7KQ2U"])
def test_what_is_no_seed_is_refused(typed):
    with pytest.raises(GameError):
        read_code(typed)


def test_a_seed_gives_everybody_the_same_night_and_another_seed_other_tells():
    veteran = play(begun("1C-22222"), True, False, False, False).progress
    runs = [begun(), begun(progress=veteran)]
    for run in runs:
        run.sit(1)
    one, other = (deal_the_table(run, SeatSetup("you")) for run in runs)
    assert runs[0].night.offers == runs[1].night.offers
    assert (one.position, one.seats, one.tells) == (other.position, other.seats, other.tells)
    assert begun("1A-22222").tells != one.tells


def test_every_trophy_is_in_the_pool_once_and_is_somebodys():
    things = [each for own in read_toml("lock_in.toml")["things"].values() for each in own]
    assert sorted(pool_of(LAST_POOL)) == sorted(things) == sorted(ids_of(TwistKind.TROPHY))
    assert read_toml("lock_in.toml")["tod"]["cheats"].keys() == set(ids_of(TwistKind.CHEAT))


@pytest.mark.parametrize("tier", range(1, 9))
def test_each_choice_has_both_games_and_the_harder_table_pays_more(tier):
    for seed in range(10):
        run = begun(str(new_code(tier, seed % (LAST_POOL + 1), seed)))
        run.night.trophies = pool_of(0)[:4]
        run.draw_offers()
        for _ in range(6):
            offers = run.night.offers
            assert len(offers) in (2, 3) and {each.game for each in offers} == {"psycho", "stockholm"}
            pay = [(len(each.trophies), each.tab, each.life) for each in offers]
            assert pay == sorted(set(pay)) and all(each.trophies for each in offers)
            strength = [sum(1 + list(LEVELS).index(rival.level) for rival in each.rivals) for each in offers]
            assert strength == sorted(strength)
            carried = {trophy for each in offers for rival in each.rivals for trophy in rival.trophies}
            assert carried.isdisjoint(run.night.trophies)
            assert is_sound(play(run, True).night)
        assert [each.danger for each in run.night.offers] == [TODS]


def test_three_losses_end_the_night_and_tod_deals_again_while_a_life_is_left():
    assert play(begun(), False, True, False).night.result == ""
    assert play(begun(), False, True, False, False).night.result == "lost"
    run = play(begun(), *[True] * 6, False, False)
    assert run.night.result == "" and play(run, True).night.result == "won"


def test_a_stake_is_lost_with_the_table_or_wins_the_rivals_trophy():
    for won in (False, True):
        run = begun()
        run.night.trophies = ["mug"]
        run.sit(1, "mug", against := run.stakes_at(run.night.offers[1])[0])
        run.settle(PlayedTable(won=won))
        assert run.night.trophies == (["mug", against] if won else [])


def test_nothing_can_be_staked_that_would_be_no_loss():
    run = begun()
    run.night.trophies = ["mug", "rabbit"]
    assert run.own_stakes_at(TableOffer("stockholm")) == ["mug"]
    run.night.lives = 1
    assert not run.own_stakes_at(TableOffer("stockholm"))


def test_a_fifth_trophy_replaces_one():
    run = begun()
    run.night.trophies = ["mug", "gum", "darts", "olive"]
    run.night.spoils = (Spoil(["crown"]), Spoil(["crown", "wand"]))
    run.take("crown", instead_of="gum")
    assert run.night.trophies == ["mug", "darts", "olive", "crown"]
    assert run.night.spoils == (Spoil(["wand"]),) and run.progress.found == {"crown": 1}


def test_only_a_fresh_seed_of_an_open_tier_opens_the_next():
    progress = play(begun("2A-22222"), *[True] * 7).progress
    assert progress.tiers_won == 0
    begun("1A-33333", progress)
    assert play(begun("1B-33333", progress), *[True] * 7).highest_tier == 1
    assert play(begun("1A-44444", progress), *[True] * 7).highest_tier == 2


def test_the_pool_grows_with_each_night_in_which_a_table_is_won():
    run = play(begun(), False, False, False)
    assert run.pool == 0
    assert play(begun("1A-22222", run.progress), True, False, False, False).pool == 1


def test_tods_tab_is_dealt_to_him():
    run = play(begun(), *[True] * 6, offer=1)
    run.sit(0)
    sizes = list(map(len, deal_the_table(run, SeatSetup("you")).dealt_hands))
    assert sorted(sizes) == sorted(hand_sizes(run, run.table))
    assert max(sizes) == hand_sizes(begun(), run.table)[1] + 6


def test_rivals_know_what_they_saw_earlier_and_tod_knows_it_all():
    run = begun()
    run.night.played = (
        PlayedTable(rivals=["dez"], habits={"smirk_truths": 3}),
        PlayedTable(rivals=["mali"], habits={"lies": 2}),
    )
    dez, nils, tod = (known_to(run, TableOffer(rivals=(NightRival(each),))) for each in ("dez", "nils", "tod"))
    assert (dez.smirk_truths, dez.lies, nils.smirk_truths, tod.smirk_truths, tod.lies) == (3, 0, 0, 3, 2)
    run.night.forgotten = 1
    assert known_to(run, TableOffer(rivals=(NightRival("dez"),))).smirk_truths == 0


@pytest.mark.parametrize("scene", interludes())
def test_every_answer_changes_the_night_and_one_is_always_open(scene):
    empty_handed = begun()
    empty_handed.night.lives = 1
    empty_handed.night.scene = scene
    assert not all(map(empty_handed.why_not_answer, interludes()[scene].answers.values()))
    for key, answer in interludes()[scene].answers.items():
        run = play(begun(), False, True, offer=1)
        run.night.tab = 4
        run.night.trophies = ["darts"]
        run.night.scene = scene
        before = msgspec.to_builtins(run.night)
        assert not run.why_not_answer(answer)
        give_answer(run, key)
        changed = {name for name, value in msgspec.to_builtins(run.night).items() if value != before.get(name)}
        assert is_sound(run.night) and (changed - {"scenes", "offers"} or not run.night.trophies)


def test_scripted_nights_end():
    for number in range(3):
        run = play_a_night(Script("normal", "random", 1 + 3 * number, 0), number)
        assert run.night.result and is_sound(run.night) and len(run.best_nights()) == 1

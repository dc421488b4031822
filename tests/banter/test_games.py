"""What is said over an evening of whole games, with the program started anew for each."""

from collections import Counter
from itertools import pairwise

import pytest

from game.ai.decision import ACTED
from game.banter.conversation import MAY_REPEAT, TAUNT_COOLDOWN, TAUNTS, Conversation
from game.banter.facts import FACTS, recalls
from game.banter.heard import Heard
from game.banter.lines import Occasion
from game.engine import events
from game.engine.actions import Line
from game.engine.games import GAMES
from game.engine.views import Onlooker, view_of
from game.table.seats import take_seats
from tests.banter.witness import Witness
from tools.transcript import play, transcribe

OWN_WORDS = (events.Played, events.Said)  # these events have a line of their own, before any answer
TABLES = [
    ("psycho", "you mali shaz nils"),
    ("stockholm", "shaz you nils mali"),
    ("classic", "mali dez you shaz"),
    ("stockholm", "you mali shaz dez"),
    ("psycho", "ingrid dez mali priya rocco you shaz tod"),
    ("stockholm", "tod rocco you ingrid priya mali"),
    ("psycho", "shaz you"),
    ("stockholm", "you nils mali"),
]


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KNEEL_BEFORE_TOD_HOME", str(tmp_path_factory.mktemp("evening")))
        return [
            transcribe(play(GAMES[game](), take_seats(players.split(), 0), seed))
            for seed, (game, players) in enumerate(TABLES)
        ]


def spoken(game):
    """What the characters said, with the index of its event."""
    talk = ((index, said) for index, moment in enumerate(game.moments) for said in moment.talk)
    return [(index, said) for index, said in talk if not game.seats[said.seat].is_person]


def suits(said, seen):
    """Whether the event that the line's occasion describes has really just happened."""
    me = said.seat
    them = said.to
    last = seen.last
    top = seen.top
    call = seen.call
    name = said.occasion.value
    line = getattr(last, "line", None)
    match last:
        case events.Dealt():
            return name in ("greet", "retort")
        case events.Played() if name == "tries_another":
            before = [each for each in seen.rounds[:-1] if each["play"].seat == me][-1]
            return me == last.seat and before["call"].faults and before["play"].claim.rank is not last.claim.rank
        case events.Played() if me == last.seat:
            return name == "retort" or (name == ("blind" if last.blind else "claim") and said.claim == last.claim)
        case events.Played():
            return them == last.seat and {
                "notice": True,
                "watched": seen.turned_or_shown(last.claim.rank) >= last.claim.size,
                "acted": seen.now["act"] in ACTED,
                "nearly_out": seen.view.hand_sizes[them] <= 2,
                "incredulous": said.claim in (last.claim, seen.view.running_total) and said.claim.size > 4,
                "wary": seen.wrong_running(me, them) >= 3 and not seen.on_tilt(me, them),
            }.get(name)
        case events.Said() if me == last.seat:
            return name == line and (not last.holding or said.claim == last.holding)
        case events.Said() if last.holding:
            return (name, them, said.claim) == ("hears_holding", last.seat, last.holding)
        case events.Said():
            answers = {me: ("doubted", "backed"), them: ("doubts_self", "backs_self"), None: ("about_nothing",) * 2}
            fitting = answers.get(top and top.seat, ("hears_doubt", "hears_vouch"))
            return (name, them) == (fitting[line is Line.VOUCH], last.seat)
        case events.PickedUp() if call:
            lie = bool(call.faults)
            mine = (call.seat, call.accused)
            theirs = (call.accused, call.seat)
            return {
                "gotcha": lie and (me, them) == mine,
                "caught": lie and (me, them) == theirs,
                "wrong": not lie and (me, them) == mine,
                "vindicated": not lie and (me, them) == theirs,
                "buried": me == last.seat and said.cards == last.size >= 10,
                "sees_lie": lie and me not in mine and them == call.accused,
                "sees_wrong": not lie and me not in mine and them == call.seat,
                "misled": not lie and me == call.seat and seen.now["views"].get(them) is Line.DOUBT,
                "heeded": lie and me == call.seat and seen.now["views"].get(them) is Line.DOUBT,
                "saw_dump": (me, them) == mine and (len(call.cards) >= call.claim.size + 2 or call.claim.size > 4),
                "how_many": (me, them) == mine and seen.claimed(them, call.claim.rank) >= 7,
                "wary": (me, them) == mine and seen.wrong_running(me, them) == 3 and not seen.on_tilt(me, them),
                "tilted": (me, them) == mine and seen.wrong_running(me, them) == 3 and seen.on_tilt(me, them),
                "retort": True,
            }.get(name)
        case events.JokerWon():
            return (name, me, them) == ("robbed", last.victim, last.seat)
        case events.PutAside():
            return (name, me) == ("spend", last.spender)
        case events.Won():
            return (name, last.seat) in (("win", me), ("lose", them))
    own = {events.Passed: "pass", events.Showed: "show", events.Caught: "catch", events.PickedUp: "forgot"}
    return (name, me) == (own[type(last)], last.seat)


def test_no_line_but_a_claim_or_a_call_comes_twice_in_three_games(evening):
    lines = [[said.line.text for _, said in spoken(game) if said.occasion not in MAY_REPEAT] for game in evening]
    assert sum(map(len, lines)) > 100
    for first in range(len(lines) - 2):
        times = Counter(line for game in lines[first : first + 3] for line in game)
        assert [line for line in times if times[line] > 1] == []


def test_no_line_states_what_is_false_of_the_public_game(evening):
    asked = set()
    for number, game in enumerate(evening):
        for index, said in spoken(game):
            seen = Witness(game, index)
            assert suits(said, seen), (said, seen.last)
            truth = seen.facts(said.seat, said.to, evening[:number]) if said.line.conditions else {}
            for fact, comparison, bound in said.line.conditions:
                assert truth[fact] == bound if comparison == "=" else truth[fact] >= bound, said
                asked.add(fact)
    assert len(asked) >= 15 and any(fact.startswith("last_") or fact.endswith("_streak") for fact in asked)


def test_every_fact_agrees_with_the_record_whether_or_not_a_line_asks(evening):
    for number, game in enumerate(evening):
        views = [view_of(moment.position, Onlooker.PUBLIC) for moment in game.moments]
        conversation = Conversation(views[0], game.seats, 0, Heard(), game.meetings)
        characters = [seat for seat, each in enumerate(game.seats) if not each.is_person]
        for index, (view, moment) in enumerate(zip(views, game.moments, strict=True)):
            conversation.react(view, moment.gesture)
            event = view.events.last
            me = characters[index % len(characters)]
            if (isinstance(event, events.PickedUp | events.Said) or moment.gesture in ACTED) and me != event.seat:
                now = conversation.circumstances(me, event.seat)
                truth = Witness(game, index).facts(me, event.seat, evening[:number])
                assert {name: fact(now) for name, fact in FACTS.items()} == truth


def test_a_persons_talk_is_answered_and_so_is_each_gesture_the_first_time(evening):
    prompts = 0
    for game in evening:
        acted = set()
        for moment in game.moments:
            event = moment.position.events.last
            talks = isinstance(event, events.Said) and game.seats[event.seat].is_person
            gesture = moment.gesture if isinstance(event, events.Played) else None
            acts = gesture in set(ACTED) - acted and moment.position.hands[event.seat]
            acted.add(gesture)
            if talks or acts:
                prompts += 1
                assert moment.talk[1].to == event.seat != moment.talk[1].seat
    assert prompts >= 15


def test_they_answer_each_other_and_bring_up_what_happened(evening):
    exchanges = [moment.talk for game in evening for moment in game.moments if len(moment.talk) > 1]
    among_themselves = [talk for talk in exchanges if talk[0].line.author and talk[-1].to == talk[0].seat]
    assert len(among_themselves) >= 5
    assert sum(recalls(said.line) for game in evening for _, said in spoken(game)) >= 3 * len(evening)


def test_mali_neither_talks_all_the_time_nor_always_doubts(evening):
    remarks = [
        [said.occasion for _, said in spoken(game) if game.seats[said.seat].id == "mali" and said.occasion in [*Line]]
        for game in evening
    ]
    assert max(map(len, remarks)) <= 6
    assert not any(first is second is Occasion.DOUBT for game in remarks for first, second in pairwise(game))
    assert len({kind for game in remarks for kind in game}) > 1


def test_nobody_gangs_up(evening):
    for game in evening:
        taunts = [(game.moments[index].position.plays, said) for index, said in spoken(game) if said.occasion in TAUNTS]
        for target in range(len(game.seats)):
            for (then, first), (now, second) in pairwise(each for each in taunts if each[1].to == target):
                assert first.seat == second.seat or now - then >= TAUNT_COOLDOWN
        doubts = [game.moments[index].position.plays for index, said in spoken(game) if said.occasion == Line.DOUBT]
        assert len(set(doubts)) == len(doubts)
        for moment in game.moments:
            aimed = [said.to for said in moment.talk[isinstance(moment.position.events.last, OWN_WORDS) :]]
            assert len(set(aimed)) == len(aimed)

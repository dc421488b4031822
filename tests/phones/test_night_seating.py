from game.setup.night_seating import seat_guests
from game.storage.settings import SeatSetup
from game.table.seats import PERSON


def people(names):
    return tuple(SeatSetup(PERSON, name) for name in names)


def seated(setups):
    return " ".join(setup.name or setup.player for setup in setups)


def test_people_keep_their_places_and_opponents_make_up_the_numbers():
    assert seated(seat_guests((*people("AB"), SeatSetup("hard"), *people("C")), people("CDA"), 2)) == "A hard C D"
    assert seated(seat_guests((), people("A"), 3)) == "A easy easy"


def test_a_guest_takes_an_opponents_seat_at_a_full_table():
    assert seated(seat_guests((SeatSetup("hard"), *people("ABCDEFG")), people("ABCDEFGH"), 2)) == "A B C D E F G H"


def test_in_a_crowd_nobody_sits_out_twice_running():
    crowd = people("ABCDEFGHIJKL")
    table = seat_guests((), crowd, 2)
    for _ in range(4):
        following = seat_guests(table, crowd, 2)
        assert len(following) == 8 and {*table, *following} == set(crowd)
        table = following

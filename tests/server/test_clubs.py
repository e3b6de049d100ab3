"""A club's members, its results and its standings."""

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import settings as trying
from hypothesis import strategies as st

from landnam.cli import hosting
from landnam.server import settings
from landnam.server.storage import ratings, results, schema, store
from landnam.server.storage.ratings import Skill
from tests.server.club_life import Someone, play_out, seat_together
from tests.server.local_server import refusal
from tests.server.stored_games import transaction
from tests.server.test_store import lost_line


@pytest.fixture
def database(either_database):
    return either_database


@pytest.fixture
def trio(server):
    ada = Someone(server, "Ada")
    club = ada.found()
    return club, ada, *ada.invite(club, "Bo", "Cy")


def test_members_see_its_tables_and_a_finished_game_moves_the_standings(server, trio):
    club, ada, bo, cy = trio
    host = ada.host([None, None], club=club)
    ada.host([None])
    assert [(x.id, x.status, x.seat) for x in bo.club(club).tables] == [
        (host.table, "gathering", None)
    ]
    players = [host, bo.join(host.table), cy.join(host.table)]
    assert [(x.status, x.seat) for x in bo.club(club).tables] == [("playing", 1)]
    scores = play_out(players)
    (winner,) = host.view["winners"]
    server.restart()
    page = cy.club(club)
    (result,) = page.results
    assert (page.tables, page.games, result.table, result.rated) == ([], 1, host.table, True)
    assert [(x.member, x.score, x.won) for x in result.placings] == [
        (n, score, n == winner) for n, score in enumerate(scores)
    ]
    assert sorted(x.place for x in result.placings) == [1, 2, 2]
    first, *others = page.standings
    assert (first.member, first.games, first.wins) == (winner, 1, 1)
    assert first.points == scores[winner]
    assert first.rating > 1500 > others[0].rating == others[1].rating
    assert first.rating == 1500 + result.placings[winner].change
    record = ada.get(f"clubs/{club}/members/{winner}")
    assert [(x["ahead"], x["behind"]) for x in record["rivals"]] == [(1, 0), (1, 0)]
    assert [x["table"] for x in record["results"]] == [host.table]


def test_hints_a_branch_and_a_lone_member_are_kept_but_not_rated(server, trio):
    club, ada, bo, _ = trio
    hinted = seat_together([ada, bo], club=club, hints=True)
    play_out(hinted)
    plan = {"name": "Ada", "others": [None], "step": 1, "club": club}
    ticket = ada.did("POST", f"tables/{hinted[0].table}/branches", plan)
    branch = [ada.sit(ticket["table"], ticket["token"]), bo.join(ticket["table"])]
    play_out(branch)
    with_guest = seat_together([ada, ada], club=club)
    play_out(with_guest)
    page = ada.club(club)
    assert ([x.rated for x in page.results], page.standings) == ([False] * 3, [])
    assert not any(players[0].info["rated"] for players in (hinted, branch, with_guest))
    assert [x.member for x in page.results[0].placings] == [0, None]


def test_resigning_is_a_loss_whatever_the_bot_makes_of_the_seat(trio):
    club, ada, bo, _ = trio
    stays, quits = seat_together([ada, bo], club=club)
    quits.send("vacate", seat=1)
    while not stays.view["winners"]:
        stays.wait_until(lambda update: update["view"]["waiting_for"] in ([], [0], [0, 1]))
        if 0 in stays.view["waiting_for"]:
            stays.play_passively()
    own, gone = ada.club(club).results[0].placings
    assert stays.view["winners"] == [1]
    assert (own.place, own.won, gone.place, gone.won, gone.resigned) == (1, False, 2, False, True)
    assert own.change > 0 > gone.change


def test_a_host_can_neither_escape_a_rated_game_nor_put_a_rival_out(trio):
    club, ada, bo, _ = trio
    ticket = ada.make([None], club=club, timer=86400)
    host, rival = ada.sit(ticket["table"], ticket["token"]), bo.join(ticket["table"])
    rival.leave()
    host.wait_until(lambda update: not update["table"]["seats"][1]["online"])
    key = {"Landnam-Key": ticket["maker_key"]}
    assert ada.refused("DELETE", f"tables/{host.table}", **key) == "rated"
    assert refusal(host.send("delete")) == "rated"
    assert refusal(host.send("vacate", seat=1)) == "rated"
    for shorter in (5, 7200, None):
        assert refusal(host.send("set_timer", timer=shorter)) == "rated"
    assert host.send("set_timer", timer=2 * 86400)["type"] == "done"
    rival.connect()
    assert host.send("set_timer", timer=60)["type"] == "done"


def test_the_host_of_an_unrated_club_game_may_remove_a_player_and_delete_it(trio):
    club, ada, bo, _ = trio
    host, _ = seat_together([ada, bo], club=club, hints=True)
    assert host.send("vacate", seat=1)["type"] == "done"
    assert host.send("delete")["type"] == "done"


def test_a_winner_with_the_fewest_points_is_placed_first(server, trio):
    club, ada, bo, cy = trio
    table = seat_together([ada, bo, cy], club=club)[0].table
    with transaction(server.database) as db:
        results.add(db, results.Ending(club, table, "wonders", 60, [11, 6, 9], [1], True))
    placings = ada.club(club).results[0].placings
    assert [(x.place, x.won) for x in placings] == [(2, False), (1, True), (3, False)]
    assert placings[1].change > placings[0].change > placings[2].change


def test_bots_do_not_decide_between_two_who_resigned(server, trio):
    club, ada, bo, cy = trio
    players = seat_together([ada, bo, cy], club=club)
    players[0].send("pause", on=True)
    for seat in (1, 2):
        players[seat].send("vacate", seat=seat)
    with transaction(server.database) as db:
        results.add(db, results.Ending(club, players[0].table, "base", 9, [2, 3, 2], [1], True))
    stayed, one, other = ada.club(club).results[0].placings
    assert (stayed.place, one.place, other.place) == (1, 2, 2)
    assert one.change == other.change < 0


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_result_is_counted_once_though_its_commit_fails(server, trio, monkeypatch, is_stored):
    club, ada, bo, _ = trio
    add, failures = results.add, []

    def cut_off(db, ending):
        monkeypatch.setattr(results, "add", add)
        add(db, ending)
        failures.append(ending)
        if is_stored:
            db.connection.commit()
        lost_line()

    monkeypatch.setattr(results, "add", cut_off)
    play_out(seat_together([ada, bo], club=club))
    server.restart()
    page = ada.club(club)
    assert (len(failures), page.games, [x.games for x in page.standings]) == (1, 1, [1, 1])
    with pytest.raises(sa.exc.IntegrityError), transaction(server.database) as db:
        add(db, failures[0])


def test_a_result_outlasts_its_table(trio):
    club, ada, bo, _ = trio
    players = seat_together([ada, bo], club=club)
    play_out(players)
    before = ada.club(club)
    players[0].send("delete")
    after = ada.club(club)
    assert (before.results[0].has_replay, after.results[0].has_replay) == (True, False)
    assert after.standings == before.standings


def test_results_come_in_pages(server, trio):
    club, ada, bo, _ = trio
    table = seat_together([ada, bo], club=club)[0].table
    with transaction(server.database) as db:
        config = store.load(db, table).config
        for turns in range(25):
            store.create(db, config._replace(id=f"{turns:x}"))
            results.add(db, results.Ending(club, f"{turns:x}", "base", turns, [3, 2], [0], True))
    pages = [ada.club(club, skip) for skip in (0, 20)]
    assert [x.turns for page in pages for x in page.results] == list(range(24, -1, -1))
    assert [page.has_more for page in pages] == [True, False]
    assert [(x.wins, x.is_provisional) for x in pages[0].standings] == [(25, False), (0, False)]


def test_only_the_founder_removes_others_and_renews_the_link(server, trio):
    club, ada, bo, _ = trio
    old = bo.club(club).invite
    assert bo.refused("DELETE", f"clubs/{club}/members/2") == "not_founder"
    assert bo.refused("POST", f"clubs/{club}/invites") == "not_founder"
    assert ada.refused("DELETE", f"clubs/{club}/members/{10**30}") == "no_member"
    assert ada.refused("PATCH", f"clubs/{club}/members/1", {"name": "X"}) == "not_yours"
    new = ada.did("POST", f"clubs/{club}/invites")["invite"]
    di = Someone(server, "Di")
    assert di.refused("POST", f"clubs/{club}/members", {"invite": old, "name": "Di"}) == "no_club"
    assert di.did("POST", f"clubs/{club}/invitation", {"invite": new}) == {
        "name": "Thursday",
        "members": 3,
    }
    assert (
        di.refused("POST", f"clubs/{club}/members", {"invite": new, "name": "bo"}) == "name_taken"
    )
    assert di.enrol(club, new) == di.enrol(club, new)


def test_the_club_passes_to_its_oldest_member_and_goes_with_its_last(server, trio):
    club, ada, bo, cy = trio
    table = cy.make([None], club=club)["table"]
    ada.did("DELETE", f"clubs/{club}/members/0")
    ada.enrol(club, bo.club(club).invite)
    assert (ada.club(club).me, ada.club(club).founder) == (0, 1)
    for number, member in enumerate((ada, bo, cy)):
        member.did("DELETE", f"clubs/{club}/members/{number}")
    with transaction(server.database) as db:
        assert (db.execute(schema.clubs.select()).all(), store.load(db, table)) == ([], None)


def test_a_rematch_counts_for_those_who_sit_there_now(trio):
    club, ada, bo, cy = trio
    (di,) = ada.invite(club, "Di")
    players = seat_together([ada, bo, cy], club=club)
    transfer = {"heir": players[1].send("move_seat")["token"], "token": "d" * 40}
    di.did("POST", f"tables/{players[0].table}/transfers", transfer)
    play_out([players[0], di.sit(players[0].table, di.secret), players[2]])
    cy.did("DELETE", f"clubs/{club}/members/2")
    players[0].send("rematch")
    again = [x.sit(players[0].info["rematch"], x.secret) for x in (ada, di)]
    assert again[0].send("seat_bot", seat=2, bot="easy")["type"] == "done"
    play_out(again)
    counted = [[x.member for x in result.placings] for result in ada.club(club).results]
    assert counted == [[0, 3, None], [0, 1, 2]]


def test_the_operator_deletes_a_club_with_its_tables(server, trio):
    club, ada, bo, _ = trio
    table, outside = ada.make([None], club=club)["table"], ada.make([None])["table"]
    hosting.delete([club], server.database)
    assert bo.refused("GET", f"tables/{table}") == "no_table"
    assert (ada.mine.clubs, [x.id for x in ada.mine.tables]) == ([], [outside])


def test_a_member_who_lost_their_phone_gets_their_record_back_but_no_hand(trio):
    club, ada, bo, cy = trio
    play_out(seat_together([bo, cy], club=club))
    running = seat_together([bo, cy], club=club)
    (new_phone,) = ada.invite(club, "Bo again")
    path = f"clubs/{club}/members/1/returns"
    assert cy.refused("POST", path, {"newcomer": 3}) == "not_founder"
    assert ada.refused("POST", path, {"newcomer": 2}) == "not_newcomer"
    ada.did("POST", path, {"newcomer": 3})
    page = new_phone.club(club)
    assert (page.me, [(x.name, x.games) for x in page.members]) == (
        1,
        [("Ada", 0), ("Bo", 1), ("Cy", 1)],
    )
    assert bo.refused("GET", f"clubs/{club}") == "no_club"
    assert new_phone.sit(running[0].table, new_phone.secret).heard[0]["type"] == "refused"


def test_members_make_tables_without_the_password_but_found_no_club(open_server):
    server = open_server(password="sesame")
    ada, eve = Someone(server, "Ada"), Someone(server, "Eve")
    club = ada.found(**{"Landnam-Password": "sesame"})
    (bo,) = ada.invite(club, "Bo")
    assert bo.make([None], club=club)["seat"] == 0
    assert [x.get("catalogue")["needs_password"] for x in (bo, eve)] == [False, True]
    assert bo.refused("POST", "clubs", {"name": "Mine", "founder": "Bo"}) == "password"
    ada.did("DELETE", f"clubs/{club}/members/1")
    for outsider in (bo, eve):
        wanted = {"game": "dice", "options": {}, "name": "X", "others": []}
        assert outsider.refused("POST", "tables", wanted) == "password"


def test_clubs_and_their_members_are_limited(server, trio, monkeypatch):
    club, ada, bo, _ = trio
    monkeypatch.setattr(settings, "MAX_MEMBERS", 3)
    monkeypatch.setattr(settings, "MAX_CLUBS_PER_PERSON", 1)
    joining = {"invite": ada.club(club).invite, "name": "Di"}
    assert Someone(server, "Di").refused("POST", f"clubs/{club}/members", joining) == "club_full"
    assert bo.refused("POST", "clubs", {"name": "More", "founder": "Bo"}) == "too_many_clubs"
    assert bo.refused("POST", "clubs", {"name": "x" * 41, "founder": "Bo"}) == "malformed"


@trying(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.floats(5, 45), st.floats(0.8, 25 / 3)), min_size=2, max_size=6))
def test_the_winner_never_loses_rating_and_the_last_never_gains(pairs):
    skills = [Skill(*pair) for pair in pairs]
    after = ratings.after_game(skills, list(range(1, len(skills) + 1)))
    assert after[0].rating >= skills[0].rating
    assert after[-1].rating <= skills[-1].rating

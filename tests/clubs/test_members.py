"""Joining, devices, the founder's powers, links and the shelf."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clubs import TODAY, Member, refusal, scoring


def join(founder, nickname):
    return founder.post("members", invite=founder.invite, nickname=nickname)


def test_an_invitation_shows_the_club_and_works_until_it_is_replaced(ada, bo):
    assert ada.post("preview", invite=ada.invite).json() == {"name": "Class 4", "members": 2}
    assert (ada.get()["invite"], bo.get()["invite"]) == (ada.invite, None)
    new = ada.post("invite").json()["invite"]
    assert refusal(join(ada, "Cy")) == (403, "bad_invitation")
    assert refusal(ada.post("preview", invite=ada.invite)) == (403, "bad_invitation")
    ada.invite = new
    ada.inviting("Cy")
    assert [each["nickname"] for each in bo.get()["members"]] == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    "twin", ["ADA", " ada ", "A da", "A\u00a0da", "A\u200bda", "\uff21da\u3164"]
)
def test_nicknames_must_differ_by_more_than_case_and_spaces(ada, bo, twin):
    assert refusal(join(ada, twin)) == (409, "nickname_taken")
    assert bo.ask("PATCH", f"members/{bo.member}", {"nickname": twin}).status_code == 409
    assert ada.ask("PATCH", f"members/{ada.member}", {"nickname": twin}).status_code == 204


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "a\0b", "\x1b[2J", "x" * 25])
def test_a_nickname_that_cannot_be_shown_is_refused(ada, name):
    assert refusal(join(ada, name)) == (422, "bad_name")


def test_a_nickname_is_kept_as_it_was_typed(ada):
    typed = ["<b>&amp;", "김민준", "👩\u200d🚀", "O'Neil; --", "{n}"]
    assert [ada.inviting(name).get()["me"]["nickname"] for name in typed] == typed
    assert ada.inviting(" Jose\u0301 \t B\u202e ").nickname == "José B"


def test_of_people_who_join_at_once_with_one_nickname_one_gets_it(ada):
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda _: join(ada, "Sam").status_code, range(6))
    assert sorted(answers) == [201, 409, 409, 409, 409, 409]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b'{"name": 1, "nickname": "A"}',
        b"[" * 100_000,
        b'{"name": "\\ud800", "nickname": "A"}',
    ],
    ids=range(7),
)
def test_a_malformed_body_gets_a_sentence(client, body):
    answer = client.post("/api/clubs", content=body, headers={"content-type": "application/json"})
    assert answer.status_code == 422 and 10 < len(answer.json()["detail"]) < 200


def test_odd_addresses_are_refused_and_break_nothing(client, ada):
    for path in (f"results/{10**30}", "pentathlon?day=-1", f"boards/tally/classic?day={10**12}"):
        assert refusal(ada.ask("GET", path)) == (422, "bad_request")
    assert refusal(ada.ask("GET", "boards/%00/classic")) == (404, "no_board")
    assert ada.get("pentathlon/week?day=0")["rows"] == []
    assert client.get("/L/%00").status_code == 404
    ada.club = "%00"
    assert refusal(ada.ask("GET")) == (401, "not_a_member")


def test_a_ticket_adds_a_device_once_and_within_an_hour(client, clock, ada, bo):
    first, second = (bo.post(f"members/{bo.member}/tickets").json()["ticket"] for _ in "12")
    assert refusal(Member.founding(client).post("keys", ticket=first)) == (403, "bad_ticket")
    phone = Member(client, bo.post("keys", ticket=first))
    assert phone.key != bo.key and phone.get()["me"] == bo.get()["me"]
    for used in (first, bo.key):
        assert refusal(bo.post("keys", ticket=used)) == (403, "bad_ticket")
    clock.now += 3601
    assert refusal(bo.post("keys", ticket=second)) == (403, "bad_ticket")


def test_a_wiped_device_comes_back_with_its_entries(client, clock, ada, bo):
    bo.enter(scoring(5))
    ticket = ada.post(f"members/{bo.member}/tickets").json()["ticket"]
    clock.now += 6 * 86_400
    assert Member(client, bo.post("keys", ticket=ticket)).get("boards")["boards"][0]["mine"]
    clock.now += 400 * 86_400
    for _ in range(2):
        assert Member(client, ada.post("keys", ticket=ada.recovery)).founder
    new = ada.post("recovery").json()["ticket"]
    assert [ada.post("keys", ticket=t).status_code for t in (ada.recovery, new)] == [403, 201]


def test_the_club_is_handed_on_with_all_its_powers(ada, bo):
    assert refusal(ada.delete(f"members/{ada.member}")) == (409, "founder_leaving")
    kept = ada.post(f"members/{bo.member}/tickets").json()["ticket"]
    assert ada.ask("PUT", "founder", {"member": bo.member}).status_code == 204
    assert [each["founder"] for each in bo.get()["members"]] == [False, True]
    assert not bo.get()["has_recovery"]
    assert [ada.post("keys", ticket=t).status_code for t in (ada.recovery, kept)] == [403, 403]
    assert ada.delete().status_code == 403
    assert ada.delete(f"members/{ada.member}").status_code == 204
    assert bo.delete(f"members/{bo.member}").status_code == 204  # alone, which ends the club
    assert refusal(join(ada, "Cy")) == (403, "bad_invitation")


def test_a_member_who_leaves_takes_everything_with_them(client, ada):
    ada.enter(scoring(1))
    before, bo = ada.get(), ada.inviting("Bo")
    bo.enter(scoring(9))
    link = bo.post("links", target="tally/#replay=abc").json()["path"]
    bo.post("shelf", name="Hop", project="1-abc")
    assert bo.delete(f"members/{bo.member}").status_code == 204
    assert ada.get() == before  # its bytes too
    assert ada.board("boards/tally/classic") == [("Ada", 1)]
    assert (ada.get("shelf")["games"], client.get(link).status_code) == ([], 404)


def test_the_csv_holds_every_result_and_no_formula(client):
    founder = Member.founding(client, nickname="=1+1")
    founder.enter(scoring(7, "pentathlon", TODAY, ticks=90), bot="@SUM(A1)")
    founder.inviting('김, "K";=2').enter(scoring(-3, word="loss"))
    content = founder.ask("GET", "results.csv").content
    assert content.startswith(b"\xef\xbb\xbfreceived,nickname,bot,game,mode,day,figure,victory,")
    noon = "2024-10-04 12:00:00"
    assert list(csv.reader(io.StringIO(content.decode())))[1:] == [
        [noon, "'=1+1", "'@SUM(A1)", "tally", "pentathlon", "2024-10-04", "7", "1", "1.5", "0"],
        [noon, '김, "K";\'=2', "", "tally", "classic", "", "-3", "0", "0.02", "0"],
    ]


def test_anyone_opens_a_short_link_and_learns_nothing_of_the_club(client, ada, bo):
    target = "make/#open=1-abc&replay=PR1-x_Z"
    made = bo.post("links", target=target).json()
    assert bo.post("links", target=target).json() == made
    assert client.get(f"/api/links/{made['link']}").json() == {"target": target}
    page = client.get(made["path"] + ".").text
    assert 'url=../make/#open=1-abc&amp;replay=PR1-x_Z"' in page
    assert not any(word in page for word in (ada.club, "Class 4"))
    ada.post("links", target="tally/?mode=race#beat=x")
    pages = [sorted(link["page"] for link in each.get("links")["links"]) for each in (ada, bo)]
    assert pages == [["make", "tally"], ["make"]]
    assert bo.delete(f"links/{made['link']}").status_code == 204
    assert client.get(made["path"]).status_code == 404


@pytest.mark.parametrize(
    "target",
    [
        "https://example.com/#replay=x",
        "//example.com/#open=x",
        "../#open=x",
        "tally/",
        'a/#replay="><script>',
        "a/#replay=x\n",
        "javascript:alert(1)#open=x",
        "#join=x",
    ],
)
def test_a_short_link_leads_only_to_a_replay_or_project_of_this_site(ada, target):
    assert refusal(ada.post("links", target=target)) == (422, "bad_request")


def test_the_shelf_keeps_each_members_latest_game_of_a_name(ada, bo):
    game = bo.post("shelf", name="Hop", project="1-old").json()["game"]
    ada.post("shelf", name="Hop", project="1-hers")
    assert bo.post("shelf", name="HOP", project="1-new").json()["game"] == game
    listed = [(each["name"], each["nickname"]) for each in ada.get("shelf")["games"]]
    assert listed == [("Hop", "Ada"), ("HOP", "Bo")]
    assert ada.get(f"shelf/{game}")["project"] == "1-new"
    assert bo.post("shelf", name="Hop", project="import os").status_code == 422
    assert bo.delete(f"shelf/{game}").status_code == 204
    assert len(ada.get("shelf")["games"]) == 1


def test_each_limit_on_a_club_names_itself(clubs, clock, limit, client, ada, bo):
    limit(members=2, bots=1, shelf_games=1, devices=1)
    assert join(ada, "Cy").json()["detail"] == "This club is full: it has 2 members."
    bo.enter(scoring(1), bot="One")
    assert refusal(bo.post("results", replay=scoring(2), bot="Two")) == (409, "too_many_bots")
    assert [bo.post("shelf", name=n, project="1-a").status_code for n in "aba"] == [201, 409, 201]
    assert Member(client, ada.post("keys", ticket=ada.recovery)).get()
    assert ada.ask("GET").status_code == 401

    entry = bo.enter(scoring(3))
    limit(club_bytes=bo.get()["bytes"] + 100)
    assert refusal(bo.post("results", replay=scoring(4))) == (507, "club_full")
    assert bo.post("results", replay=scoring(3)).status_code == 200
    bo.delete(f"results/{entry['result']}")
    bo.enter(scoring(4))
    limit(club_bytes=10**9, total_bytes=1)
    assert refusal(bo.post("links", target="#replay=x")) == (507, "server_full")
    assert bo.board("boards/tally/classic") == [("Bo", 4)]

    limit(total_bytes=10**9, clubs_per_address=1)
    for _ in range(2):
        clock.now += 86_400
        Member.founding(client)
        again = client.post("/api/clubs", json={"name": "B", "nickname": "B"})
        assert refusal(again) == (429, "too_many_clubs")

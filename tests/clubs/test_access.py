"""Every route, tried by everyone."""

import pytest

from tests.support.clubs import Member, refusal, scoring

C = "/api/clubs/{club}"
PROJECT = {"name": "Hop", "project": "1-abc"}
# The method, the path, the body, and what a member who is not the founder gets. Every id in a
# path is of something that is the founder's.
ROUTES = [
    ("GET", C, None, 200),
    ("PATCH", C, {"name": "Mine"}, 403),
    ("DELETE", C, None, 403),
    ("GET", C + "/revision", None, 200),
    ("POST", C + "/invite", None, 403),
    ("POST", C + "/recovery", None, 403),
    ("PUT", C + "/founder", {"member": "heir"}, 403),
    ("POST", C + "/members/{member}/tickets", None, 403),
    ("PATCH", C + "/members/{member}", {"nickname": "Fool"}, 403),
    ("DELETE", C + "/members/{member}", None, 403),
    ("POST", C + "/results", {"replay": scoring(2)}, 201),
    ("GET", C + "/results/{result}", None, 200),
    ("DELETE", C + "/results/{result}", None, 403),
    ("GET", C + "/results.csv", None, 403),
    ("GET", C + "/boards", None, 200),
    ("GET", C + "/boards/{game}/{mode}", None, 200),
    ("GET", C + "/pentathlon", None, 200),
    ("GET", C + "/pentathlon/week", None, 200),
    ("POST", C + "/links", {"target": "tally/#replay=x"}, 201),
    ("GET", C + "/links", None, 200),
    ("DELETE", C + "/links/{link}", None, 403),
    ("POST", C + "/shelf", PROJECT, 201),
    ("GET", C + "/shelf", None, 200),
    ("GET", C + "/shelf/{game}", None, 200),
    ("DELETE", C + "/shelf/{game}", None, 403),
]
WITHOUT_A_KEY = {
    ("POST", "/api/clubs"),
    ("POST", C + "/preview"),
    ("POST", C + "/members"),
    ("POST", C + "/keys"),
    ("GET", "/api/modes"),
    ("GET", "/api/links/{link}"),
    ("GET", "/L/{link}"),
}


def test_the_table_has_every_route_of_the_schema(client):
    paths = client.get("/api/openapi.json").json()["paths"]
    routes = {(m.upper(), path): each for path in paths for m, each in paths[path].items()}
    assert {route for route, each in routes.items() if "security" not in each} == WITHOUT_A_KEY
    assert routes.keys() - WITHOUT_A_KEY == {route[:2] for route in ROUTES}


@pytest.mark.parametrize(("method", "path", "body", "for_a_member"), ROUTES)
def test_a_route_checks_membership_and_role(client, ada, bo, method, path, body, for_a_member):
    outsider, removed = Member.founding(client), ada.inviting("Cy")
    assert ada.delete(f"members/{removed.member}").status_code == 204
    ids = {
        "member": ada.member,
        "result": "{result}" in path and ada.enter(scoring(1))["result"],
        "link": ada.post("links", target="make/#open=1-a").json()["link"],
        "game": "tally" if "{mode}" in path else ada.post("shelf", **PROJECT).json()["game"],
        "mode": "classic",
    }
    body = {"member": bo.member} if method == "PUT" else body

    def ask(key, club=ada.club):
        headers = {"authorization": f"Bearer {key}"} if key else {}
        return client.request(method, path.format(club=club, **ids), json=body, headers=headers)

    before = ada.get("revision")
    for key in (None, "x" * 22, outsider.key, removed.key, ada.invite, ada.recovery):
        assert refusal(ask(key)) == (401, "not_a_member")
    if method == "PUT" or (path.count("{") == 2):  # this club's things, by way of their own club
        assert refusal(ask(outsider.key, outsider.club)) == (404, "not_found")
    assert ask(bo.key).status_code == for_a_member
    if for_a_member == 403:
        assert ada.get("revision") == before
        leaving = (method, path) == ("DELETE", C + "/members/{member}")
        assert ask(ada.key).status_code in ((409,) if leaving else (200, 201, 204))

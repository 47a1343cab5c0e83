"""The limits on clubs and their requests."""

from dataclasses import dataclass

MB = 1_000_000


@dataclass(frozen=True, slots=True)
class ClubLimits:
    members: int = 200
    clubs_per_address: int = 100  # started in one UTC day
    requests_a_second: int = 100  # from one address
    request_burst: int = 2000
    club_bytes: int = 1000 * MB
    total_bytes: int = 10_000 * MB
    body_bytes: int = 3_100_000  # the longest replay, and the JSON around it
    bytes_in_flight: int = 128 * MB  # of all requests that are under way; a quarter for one address
    waiting_replays: int = 1000
    waiting_per_member: int = 25
    replay_seconds: int = 120  # of CPU time
    replay_bytes: int = 512 * MB  # of memory
    devices: int = 20  # for each member, as are the next two
    bots: int = 10
    shelf_games: int = 20

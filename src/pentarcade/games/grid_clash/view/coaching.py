"""Shows a new player what to do next: pick a unit, tap a row on each side, and press START."""

from typing import Any

from pentarcade import Screen

from ..rules.draft.campaign import Campaign
from ..rules.plan import Plan
from ..rules.units import Kind, Side


def teach_building(screen: Screen[Any], plan: Plan, selected: Kind | None) -> None:
    coach, first = screen.coach, plan.shop[0]
    if selected:
        coach.done("pick")
    elif plan.empty:
        coach.show("pick", tap=f"unit:{first}", actions=("next_unit",))
    for side in plan.sides:
        if any(plan.army(side)):
            coach.done(f"place {side}")
        elif selected:
            coach.show(f"place {side}", tap=f"row:{side}:2")
    if not plan.empty:
        coach.show("start", tap="start", actions=("start",))


def teach_shopping(screen: Screen[Any], match: Campaign) -> None:
    if match.living(Side.BLUE):
        screen.coach.done("buy")
        screen.coach.show("start", tap="start", actions=("start",))
    for card, kind in enumerate(match.cards):
        if kind and kind.stats.price <= match.coins:
            screen.coach.show("buy", drag=[f"card:{card}", "row:blue:2"])

"""The draft."""

from pentarcade import Pointer

from .. import hud, text
from ..controls import UNITS, Shopper
from ..rules.draft import campaign
from ..rules.draft.campaign import Campaign
from ..rules.draft.numbers import ROUNDS, Recruit
from ..rules.plan import Plan
from ..view import coaching
from ..view.lens import Lens
from .classic import DEMO, MARCH_SPEED, Classic

# In the draft's shop the match runs for a beat after each move and then crawls, so that a replay
# shows the moves without the thinking.
BEAT, THINKING_SPEED = 0.6, 0.03
PARADE = campaign.Checkpoint(
    wins=7, troops=tuple(map(Recruit, filter(None, DEMO[0]), (4, 3, 5, 1, 2, 3)))
)


class Draft(Classic[Campaign]):
    """The shop is part of the match, so its presses become commands."""

    def first_plan(self) -> Plan:
        self.shopper = Shopper(self.screen, self.hands)
        return Plan(0)

    @property
    def shop(self) -> Campaign | None:
        match = self.screen.match
        return match if match and match.phase == "shop" else None

    def preview(self) -> Campaign:
        return campaign.start(0, PARADE)

    def work(self) -> None:
        if match := self.shop:
            coaching.coach_shopping(self.screen, match)

    def pace(self, match: Campaign) -> float:
        if match.result:
            return 1
        if not self.shop:
            return max(self.hands.speed, 0 if match.engaged else MARCH_SPEED)
        idle = not self.hands.orders and self.screen.time - self.shopper.last_move > BEAT
        return THINKING_SPEED if idle and self.screen.people else 1

    def tension(self, match: Campaign) -> float:
        at_stake = match.lives == 1 or match.round == ROUNDS
        return (0 if self.shop or match.result else super().tension(match)) + 0.3 * at_stake

    def press(self, action: str, value: str) -> str | None:
        match, hands = self.shop, self.hands
        if not self.screen.match:
            hands.selected = UNITS.get(action, hands.selected)
        if not match:
            return (
                "battle_running"
                if action == "field" and self.screen.match and not self.screen.match.result
                else None
            )
        return self.shopper.press(match, action, value)

    def point(self, pointer: Pointer) -> None:
        if self.shop and pointer.source:
            self.shopper.point(self.shop, pointer)
        else:
            super().point(pointer)

    def restart(self) -> None:
        self.screen.play()

    def begin(self, match: Campaign) -> None:
        self.shopper.scouted, self.shopper.last_move = None, self.screen.time

    def finish(self, match: Campaign) -> bool:
        if match.outcome == "win" and self.screen.people:
            self.screen.progress.victories += 1
        return match.outcome == "win"

    def values(self, match: Campaign) -> hud.Values:
        if not self.screen.match:
            won, selected = self.screen.progress.victories, self.hands.selected
            return {
                "invitation": True,
                "priced": True,
                "victories": text.TIMES_WON(n=won) if won else None,
                "selected": selected,
                "hint": hud.facts(selected) if selected else text.BROWSE,
            }
        if not self.shop:
            return hud.battle(match) | hud.campaign(match, self.hands)
        values = hud.shopping(match, self.hands, Lens(self.screen, match))
        if scouted := self.shopper.scouted:
            values["hint"] = hud.ranked_facts(scouted)
        return hud.campaign(match, self.hands) | values

"""Mode `draft`: the shop between rounds, and each round's report."""

from pentarcade import Event, Pointer

from .. import hud, text
from ..controls import UNITS, ShopInput
from ..rules.draft import campaign
from ..rules.draft.campaign import Campaign
from ..rules.draft.numbers import ROUNDS, Recruit
from ..rules.events import RoundLost, RoundWon
from ..rules.plan import Plan
from ..view import coaching
from ..view.layout import Layout
from .classic import DEMO, MARCH_SPEED, Classic

# In the shop, the match runs at full speed for BEAT seconds after each move and then almost stops.
# So a replay shows the moves without the time that the player spent thinking.
BEAT, THINKING_SPEED = 0.6, 0.03
CHEERING = 1.1  # the seconds for which a round's banner shows before its report
SKIP_SPEED = 20  # the speed of the pause between rounds, once the report has been read
DOUBLE_TAP = 0.6  # seconds; START replaces the report's button, so it ignores a second tap
# The armies that are shown before a run begins.
PARADE = campaign.Checkpoint(
    wins=7, troops=tuple(map(Recruit, filter(None, DEMO[0]), (4, 3, 5, 1, 2, 3)))
)


class Draft(Classic[Campaign]):
    """The shop is part of the match, so its presses become commands."""

    decided_at = 0.0  # the screen's time when the last round ended
    moved_on_at: float | None = None  # when the player left its report

    def first_plan(self) -> Plan:
        self.shop_input = ShopInput(self.screen, self.hands)
        return Plan(0)

    @property
    def shop(self) -> Campaign | None:
        match = self.screen.match
        return match if match and match.phase == "shop" else None

    def reporting(self, match: Campaign) -> bool:
        """Whether a round's report shows. It stays until the player moves on."""
        return (
            bool(match.rest and self.screen.people)
            and self.screen.time - self.decided_at > CHEERING
        )

    def preview(self) -> Campaign:
        run = self.screen.run_to_continue()
        return campaign.start(run.seed, run.checkpoint) if run else campaign.start(0, PARADE)

    def on_frame(self) -> None:
        if match := self.shop:
            coaching.teach_shopping(self.screen, match)
        else:
            self.shop_input.forget_finger()

    def pace(self, match: Campaign) -> float:
        if match.rest and self.screen.people:
            return 0 if self.moved_on_at is None else SKIP_SPEED
        if match.result:
            return 1
        if not self.shop:
            return max(self.hands.speed, 0 if match.engaged else MARCH_SPEED)
        idle = not self.hands.orders and self.screen.time - self.shop_input.last_move > BEAT
        return THINKING_SPEED if idle and self.screen.people else 1

    def tension(self, match: Campaign) -> float:
        at_stake = match.lives == 1 or match.round == ROUNDS
        return (0 if self.shop or match.result else super().tension(match)) + 0.3 * at_stake

    def press(self, action: str, value: str) -> str | None:
        match, hands = self.shop, self.hands
        if not self.screen.match:
            hands.selected = UNITS.get(action, hands.selected)
        if action == "start" and self.screen.match:
            now, moved_on_at = self.screen.time, self.moved_on_at
            if self.reporting(self.screen.match):
                self.moved_on_at = now
            elif moved_on_at is not None and now - moved_on_at < DOUBLE_TAP:
                return None
        if not match:
            return (
                "battle_running"
                if action == "field" and self.screen.match and not self.screen.match.result
                else None
            )
        return self.shop_input.press(match, action, value)

    def point(self, pointer: Pointer) -> None:
        if self.shop and pointer.source:
            self.shop_input.point(self.shop, pointer)
        else:
            super().point(pointer)

    def restart(self) -> None:
        self.screen.play()

    def on_start(self, match: Campaign) -> None:
        self.shop_input.scouted, self.shop_input.last_move = None, self.screen.time

    def on_event(self, match: Campaign, event: Event) -> None:
        if isinstance(event, RoundWon | RoundLost):
            self.decided_at, self.moved_on_at = self.screen.time, None

    def on_finish(self, match: Campaign) -> None:
        if match.outcome == "win" and self.screen.people:
            self.screen.progress.victories += 1

    def is_celebrated(self, match: Campaign) -> bool:
        return match.outcome == "win"

    def hud(self, match: Campaign) -> hud.Values:
        if not self.screen.match:
            won, selected = self.screen.progress.victories, self.hands.selected
            return {
                "invitation": True,
                "priced": True,
                "victories": text.TIMES_WON(n=won) if won else None,
                "selected": selected,
                "hint": hud.facts(selected) if selected else text.BROWSE,
            }
        if match.outcome:
            return hud.battle(match) | hud.campaign(match)
        if self.reporting(match):
            return hud.recap(match)
        if not self.shop:
            fight: hud.Values = {
                "whole_field": True,
                "running": not match.result,
                "hint": text.FIGHTING,
            }
            return fight | hud.campaign(match)
        values = hud.shopping(match, self.hands, Layout(self.screen, match))
        if scouted := self.shop_input.scouted:
            values["hint"] = hud.ranked_facts(scouted)
        return hud.campaign(match) | values

"""Damages JSON, for fuzzing."""

JUNK = [None, True, -1, 0, 7, 10**40, 0.5, 1e308, "", "<b>", "MoveTo", [], [[]], [0], {}, {"a": 1}]


def mutate(value, dice):
    """Replace, drop or repeat one part, somewhere within."""
    if not isinstance(value, list | dict) or not value or dice.random() < 0.15:
        return dice.choice(JUNK)
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed = value.copy()
    if dice.random() < 0.1:
        del changed[key]
    else:
        changed[key] = mutate(value[key], dice)
    return changed

"""For comparing saves across versions of the envelope."""

import json


def contents(save):
    """What a save, as text or plain data, holds of the player's."""
    save = json.loads(save) if isinstance(save, str) else save
    assert not save.get("other_records"), "a record was set aside"
    return {name: save[name] for name in ("game", "records", "progress_version", "progress")}

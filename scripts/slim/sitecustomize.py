"""Start-up makes much and frees little, so the collector rests until the engine's `boot`."""

import gc

gc.disable()

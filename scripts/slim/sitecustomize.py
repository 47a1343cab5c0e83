"""Two savings at start-up, which Python applies before it imports anything of Pyodide's."""

import gc
import zipimport
from functools import lru_cache

# Start-up allocates much and frees little, so garbage collection is off until the engine's `boot`.
gc.disable()

# zipimport unpacks each module twice running: once for its file name, and once for its code.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)

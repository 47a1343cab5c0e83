"""Python runs this as it starts, in a process that has `today.ENVIRONMENT`."""

import os
import time

_real, _shift = time.time, float(os.environ["TESTS_CALENDAR_SHIFT"])
time.time = lambda: _real() + _shift

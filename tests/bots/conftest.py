import pytest

from pentarcade.tools.botprocess import end_all


@pytest.fixture(autouse=True)
def no_bot_outlives_its_test():
    yield
    end_all()

import pytest

from tests.harness import Mailroom


@pytest.fixture
def mailroom(tmp_path):
    return Mailroom(tmp_path / "home")

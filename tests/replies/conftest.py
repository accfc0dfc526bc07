import pytest

from tests.replies.servers import PASSWORD, Authority


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(scope="session")
def secret_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("secret") / "secret"
    path.write_text(f"{PASSWORD}\r\n", encoding="utf-8-sig")  # As Notepad saves it.
    return path

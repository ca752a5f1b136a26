import pytest

pytest.register_assert_rewrite("program", "desktop")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def desktop():
    from desktop import open_desktop  # after its assertions have been registered

    with open_desktop() as opened:
        yield opened

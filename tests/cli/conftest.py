import pytest

pytest.register_assert_rewrite("program", "desktop")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    from program import ON_WINDOWS

    folder = tmp_path / "Élèves 日本語" if ON_WINDOWS else tmp_path
    folder.mkdir(exist_ok=True)
    monkeypatch.chdir(folder)


@pytest.fixture(scope="module")
def desktop():
    from desktop import open_desktop  # after its assertions have been registered

    with open_desktop() as opened:
        yield opened

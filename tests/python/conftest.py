import os
from pathlib import Path

import pytest

import flambeau

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["cpu", "cuda"])
def backend(request: pytest.FixtureRequest) -> str:
    if request.param == "cuda" and not flambeau.cards():
        assert "FLAMBEAU_REQUIRE_GPU" not in os.environ, "there is no card"
        pytest.skip("there is no card")
    return str(request.param)

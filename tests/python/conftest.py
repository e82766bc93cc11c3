"""These tests run against the installed package. `.ci/run python` builds and installs it."""
import pytest


@pytest.fixture
def program(pgnlint):
    """In these files `pgnlint` is the package."""
    return pgnlint


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "error::UserWarning")
    config.addinivalue_line("markers", "recipe: needs PyTorch or Dask, so `.ci/run release` runs it")

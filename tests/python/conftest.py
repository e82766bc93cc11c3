"""These tests run against the installed package. `.ci/run python` builds and installs it."""
import pytest


@pytest.fixture
def program(pgnlint):
    """In these files `pgnlint` is the package."""
    return pgnlint


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "error::UserWarning")
    config.addinivalue_line("markers", "recipe: needs PyTorch or Dask, so `.ci/run release` runs it")

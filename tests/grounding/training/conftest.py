import pytest
from gpu_check.material import Workshop


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    """Makes a tiny model, with dropout, for any file of `conf/model`."""
    return Workshop(tmp_path_factory.mktemp("workshop"), small=True)

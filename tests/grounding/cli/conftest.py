import pytest


@pytest.fixture(scope="session")
def sample_mapper(tmp_path_factory):
    """The folder of a short `uiground learn env=sample`."""
    from grounding.cli.hydra.launch import launch
    from grounding.cli.learn import job

    folder = tmp_path_factory.mktemp("mapper") / "sample"
    launch("learn", job, ["env=sample", "logger=none", f"out={folder}"])
    return folder

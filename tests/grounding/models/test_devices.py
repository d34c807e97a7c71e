import pytest
import torch

from data_prep import UigroundError
from grounding.models.devices import find_device


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 0)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)


def test_apples_gpu_is_used_only_by_name_and_with_a_warning(mac, caplog):
    assert find_device("auto").type == "cpu"
    assert not caplog.text
    assert find_device("mps").type == "mps"
    assert "untested" in caplog.text


def test_an_absent_device_is_refused_with_those_that_are_present(mac):
    with pytest.raises(UigroundError, match=r"trainer.device=cuda:1 is not .* has cpu, mps"):
        find_device(torch.device("cuda:1"), "trainer.device")

import resource
from dataclasses import dataclass

import psutil
import torch
from gpu_check.material import data_for

from grounding.training.loop import train
from grounding.training.parcels import unwrap, wrap
from grounding.training.settings import TrainerSettings

CPU = torch.device("cpu")


@dataclass
class Box:
    content: object


def test_tensors_of_any_type_and_layout_come_back_as_they_were():
    grid = torch.arange(12.0).view(3, 4)
    tensors = [grid > 4, grid, grid.T, grid.long()[0, 1], grid[:0], grid.bfloat16()]
    odd = [grid[:, ::2], grid[0].expand(3, 4)]
    found = unwrap(wrap({"words": ["a", (1, 2)], "box": Box([*tensors, *odd])}), CPU)
    assert found["words"] == ["a", (1, 2)]
    torch.testing.assert_close(found["box"].content, [*tensors, *odd], rtol=0, atol=0)
    assert [t.stride() for t in found["box"].content[:6]] == [t.stride() for t in tensors]
    assert {tensor.data_ptr() % 64 for tensor in found["box"].content} == {0}
    assert unwrap(wrap("no tensor"), CPU) == "no tensor"


def test_a_change_to_one_tensor_spares_the_gradient_through_another():
    first, second = unwrap(wrap([torch.ones(2), torch.ones(2)]), CPU)
    weight = torch.ones(2, requires_grad=True)
    loss = (weight * first).sum()
    second.zero_()
    loss.backward()
    assert weight.grad.tolist() == [1, 1]


def test_workers_send_a_batch_of_many_tensors_with_few_file_handles(workshop, tmp_path):
    model, limits = workshop.model("steps"), resource.getrlimit(resource.RLIMIT_NOFILE)
    settings = TrainerSettings(batch_size=64, max_steps=3, workers=2)
    resource.setrlimit(resource.RLIMIT_NOFILE, (psutil.Process().num_fds() + 200, limits[1]))
    try:
        assert train(model, data_for(model, 10), settings, tmp_path).step == 3
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)

"""A model's vectors for every (command, element), cached on disk and memory-mapped."""

import hashlib
import json
import logging
import os
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import BinaryIO
from uuid import uuid4

import numpy as np
import torch
from tqdm import tqdm

from data_prep import Example, UigroundError
from data_prep.io.files import atomic, user_path
from grounding.models.contract import GroundingModel, Query
from grounding.models.hooks import is_hooked
from grounding.models.registry import KINDS, kind_of
from probing.material import Labels, Material, number_screens
from probing.tasks import TASKS, Task, task_labels, task_name

log = logging.getLogger(__name__)

# Raise this when a model's vectors change for the same weights, to retire the caches of old ones.
_FORMAT_VERSION = 1
_PAIRS_AT_ONCE = 512

_Write = Callable[[Mapping[int, BinaryIO]], None]


def balanced_sample(examples: Sequence[Example], limit: int | None, seed: int) -> list[Example]:
    """At most `limit` commands, shared equally among reasoning types as far as each has enough."""
    by_type: dict[str | None, list[int]] = {}
    for index, example in enumerate(examples):
        by_type.setdefault(example.command.reasoning, []).append(index)
    rng = random.Random(seed)
    for indices in by_type.values():
        rng.shuffle(indices)
    in_turn = (i for i in chain.from_iterable(zip_longest(*by_type.values())) if i is not None)
    return [examples[index] for index in sorted(islice(in_turn, limit))]


def extract(
    model: GroundingModel,
    examples: Sequence[Example],
    layers: str | int | Sequence[int] = "last",
    tasks: Sequence[Task | str] | None = None,
    point: str = "centre",
    cache: str | Path | bool | None = None,
    pooling: str = "first",
) -> Material:
    """Label the examples' elements, and take all layers that the cache lacks in one pass.

    `pooling` is `first`, the model's own vector, which for a pairwise model is its first token's;
    or `mean`, over the tokens of the element's text.

    `cache=False` turns the cache off. So does a forward hook, or a class of the user's own,
    since either can change the vectors without changing any weight or setting.
    """
    wanted = _layer_numbers(layers, model)
    if pooling not in ("first", "mean"):
        raise UigroundError(f"pooling={pooling} is not one of first, mean")
    represent = model.represent if pooling == "first" else model.represent_tokens
    label = model.label if pooling == "first" else f"{model.label}, mean of tokens"
    labels = _label(list(TASKS) if tasks is None else tasks, examples, point)
    screens = number_screens([e.screen.id for e in examples for _ in e.screen.elements], "the data")
    texts = [element.text for example in examples for element in example.screen.elements]
    queries = [Query(e.command.text, e.screen) for e in examples if e.screen.elements]
    with _evaluating(model):
        hooked = is_hooked(model)
        key = uuid4().hex if hooked else f"{_cache_key(model, queries)}-{pooling}"
        write = partial(_write, represent, label, queries)
        if cache is False or hooked or kind_of(type(model)) not in KINDS:
            vectors = _uncached(write, wanted)
        else:
            root = user_path(cache) if cache and cache is not True else _default_cache()
            vectors = _cached(write, wanted, root / key, len(screens))
    return Material(label, f"{key}-{point}", vectors, labels, screens, texts)


def _label(
    tasks: Sequence[Task | str], examples: Sequence[Example], point: str
) -> dict[str, Labels]:
    if not tasks:
        raise UigroundError(f"tasks= is empty; choose among {', '.join(TASKS)}")
    named = {task_name(task): task for task in tasks}
    if twice := [name for task in tasks if named[name := task_name(task)] != task]:
        raise UigroundError(f"tasks: two are named {twice[0]}; give each function its own name")
    return {
        name: Labels.of(task_labels(task, examples, point), f"task {name}")
        for name, task in named.items()
    }


@contextmanager
def _evaluating(model: GroundingModel) -> Iterator[None]:
    """Vectors taken under dropout would be kept as the model's own."""
    modes = [(module, module.training) for module in model.modules()]
    model.eval()
    try:
        yield
    finally:
        for module, training in modes:
            module.training = training


def _cached(write: _Write, layers: Sequence[int], folder: Path, rows: int) -> dict[int, np.ndarray]:
    paths = {layer: folder / f"layer-{layer}.npy" for layer in layers}
    missing = [layer for layer, path in paths.items() if not _is_whole(path, rows)]
    if missing:
        with ExitStack() as stack:
            new = {layer: stack.enter_context(atomic(paths[layer])) for layer in missing}
            write({layer: stack.enter_context(path.open("wb")) for layer, path in new.items()})
    log.info("vectors %s %s", "saved in" if missing else "reused from", folder)
    return {layer: np.asarray(np.load(path, mmap_mode="r")) for layer, path in paths.items()}


def _uncached(write: _Write, layers: Sequence[int]) -> dict[int, np.ndarray]:
    """In nameless files, which last as long as their arrays."""
    with ExitStack() as stack:
        files: dict[int, BinaryIO] = {n: stack.enter_context(TemporaryFile()) for n in layers}
        write(files)
        return {layer: _mapped(file) for layer, file in files.items()}


def _mapped(file: BinaryIO) -> np.ndarray:
    file.seek(0)
    np.lib.format.read_magic(file)
    shape, _, dtype = np.lib.format.read_array_header_1_0(file)
    return np.asarray(np.memmap(file, dtype, "r", file.tell(), shape))


def _pairs(queries: Sequence[Query]) -> int:
    return sum(len(query.screen.elements) for query in queries)


def _default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "uiground", "vectors")


def _layer_numbers(layers: str | int | Sequence[int], model: GroundingModel) -> list[int]:
    count = model.layer_count
    if layers == "all":
        return list(range(count))
    chosen = layers if isinstance(layers, list | tuple | range) else [layers]
    numbers = [-1 if layer == "last" else layer for layer in chosen]
    fitting = [n % count for n in numbers if type(n) is int and -count <= n < count]
    if not numbers or len(fitting) < len(numbers):
        raise UigroundError(
            f"layers={layers} does not fit {model.label}, which has layers 0 to {count - 1}; "
            "give a number, a list of them, last or all"
        )
    return sorted(set(fitting))


def _cache_key(model: GroundingModel, queries: Sequence[Query]) -> str:
    digest = hashlib.sha256(f"{_FORMAT_VERSION} {kind_of(type(model))}".encode())
    for name, tensor in sorted(model.state_dict().items()):
        digest.update(name.encode())
        digest.update(tensor.cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    # The same weights give other vectors under another tokenizer or length limit. A tokenizer
    # saves the options of its last call, so one call makes a new model's files like a used one's.
    model.score(queries[:1])
    with TemporaryDirectory() as folder:
        model.save_files(Path(folder))
        for file in sorted(Path(folder).rglob("*")):
            digest.update(file.read_bytes() if file.is_file() else b"")
    for query in queries:
        digest.update(json.dumps(repr(query)).encode())
    return digest.hexdigest()[:20]


def _is_whole(path: Path, rows: int) -> bool:
    try:
        return len(np.load(path, mmap_mode="r")) == rows
    except (OSError, ValueError, EOFError):
        return False


def _write(
    represent: Callable[[list[Query], list[int]], list[torch.Tensor]],
    label: str,
    queries: Sequence[Query],
    files: Mapping[int, BinaryIO],
) -> None:
    """Each layer's vectors into its file, as NumPy's .npy."""
    rows = _pairs(queries)
    with tqdm(total=rows, desc="vectors", unit=" pairs", delay=2) as progress:
        for chunk in _chunks(queries):
            vectors = torch.cat(represent(chunk, list(files)), dim=1)
            if vectors.ndim != 3 or vectors.shape[:2] != (len(files), _pairs(chunk)):
                raise UigroundError(
                    f"{label} must represent each query as (layers, elements, width)"
                )
            if not vectors.isfinite().all():
                raise UigroundError(f"{label} gives NaN or infinite vectors; train it again")
            for file, layer in zip(files.values(), vectors.detach().float().cpu(), strict=True):
                if file.tell() == 0:
                    shape = (rows, layer.shape[1])
                    header = {"descr": "<f4", "fortran_order": False, "shape": shape}
                    np.lib.format.write_array_header_1_0(file, header)
                file.write(layer.numpy().astype("<f4").tobytes())
            progress.update(vectors.shape[1])


def _chunks(queries: Sequence[Query]) -> Iterator[list[Query]]:
    chunk: list[Query] = []
    pairs = 0
    for query in queries:
        if pairs >= _PAIRS_AT_ONCE:
            yield chunk
            chunk, pairs = [], 0
        chunk.append(query)
        pairs += len(query.screen.elements)
    yield chunk

"""A model's vectors for every (command, element), cached on disk and memory-mapped."""

import hashlib
import json
import logging
import os
import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, islice, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import numpy as np
import torch
from tqdm import tqdm

from data_prep import Example, UigroundError
from data_prep.io.files import atomic, user_path
from grounding.models.contract import GroundingModel, Query
from probing.material import Labels, Material, number_screens
from probing.tasks import TASKS, task_labels

log = logging.getLogger(__name__)

# Raise this when a model's vectors change for the same weights, to retire the caches of old ones.
_FORMAT_VERSION = 1
_PAIRS_AT_ONCE = 512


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
    tasks: Sequence[str] = tuple(TASKS),
    point: str = "centre",
    cache: str | Path | None = None,
) -> Material:
    """Label the examples' elements, and take all layers that the cache lacks in one pass."""
    wanted = _layer_numbers(layers, model)
    if not tasks:
        raise UigroundError(f"tasks= is empty; choose among {', '.join(TASKS)}")
    labels = {t: Labels.encode(task_labels(t, examples, point), f"task {t}") for t in tasks}
    screens = number_screens([e.screen.id for e in examples for _ in e.screen.elements], "the data")
    queries = [Query(e.command.text, e.screen) for e in examples if e.screen.elements]
    key = _cache_key(model, queries)
    folder = (user_path(cache) if cache else _default_cache()) / key
    paths = {layer: folder / f"layer-{layer}.npy" for layer in wanted}
    missing = {layer: path for layer, path in paths.items() if not _is_whole(path, len(screens))}
    if missing:
        _write(model, queries, missing, len(screens))
    log.info("vectors %s %s", "saved in" if missing else "reused from", folder)
    vectors = {layer: np.asarray(np.load(path, mmap_mode="r")) for layer, path in paths.items()}
    return Material(model.label, f"{key}-{point}", vectors, labels, screens)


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
    digest = hashlib.sha256(f"{_FORMAT_VERSION} {model.kind}".encode())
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
    model: GroundingModel, queries: Sequence[Query], paths: dict[int, Path], rows: int
) -> None:
    with ExitStack() as stack:
        files: list[BinaryIO] = []
        for path in paths.values():
            files.append(stack.enter_context(stack.enter_context(atomic(path)).open("wb")))
        progress = stack.enter_context(tqdm(total=rows, desc="vectors", unit=" pairs", delay=2))
        for chunk in _chunks(queries):
            vectors = torch.cat(model.represent(chunk, list(paths)), dim=1)
            if not vectors.isfinite().all():
                raise UigroundError(f"{model.label} gives NaN or infinite vectors; train it again")
            for file, layer in zip(files, vectors.numpy(), strict=True):
                if file.tell() == 0:
                    shape = (rows, layer.shape[1])
                    header = {"descr": "<f4", "fortran_order": False, "shape": shape}
                    np.lib.format.write_array_header_1_0(file, header)
                file.write(layer.astype("<f4").tobytes())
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

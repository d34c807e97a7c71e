"""Speed of the pairwise model against the paper's recipe and sentence-transformers' CrossEncoder.

    python benchmarks/pairwise_speed.py DATASET                  # minilm on the CPU
    python benchmarks/pairwise_speed.py DATASET --model bert --steps 3 --commands 12
    python benchmarks/pairwise_speed.py DATASET --model bert --device cuda

All contenders start from the same weights and see real pairs of DATASET's train split. They take
turns, and the median round counts. Needs the `benchmarks` extra.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable
from random import Random
from statistics import median

os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")

import torch
from datasets import Dataset
from sentence_transformers import CrossEncoder, CrossEncoderTrainer, CrossEncoderTrainingArguments
from sentence_transformers.cross_encoder.losses import BinaryCrossEntropyLoss
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModelForSequenceClassification, PrinterCallback, TrainerCallback

from data_prep.dataset import PreparedDataset
from grounding.evaluation.scoring import sample, score_examples
from grounding.models.pairwise.batches import all_pairs
from grounding.models.registry import create_model
from grounding.training.batches import Batches
from grounding.training.settings import TrainerSettings
from grounding.training.update import Updater

NAMES = {
    "minilm": "cross-encoder/ms-marco-MiniLM-L6-v2",
    "bert": "google-bert/bert-base-uncased",
    "roberta": "FacebookAI/roberta-base",
}
PAPER_BATCH, PAPER_LENGTH = 16, 256
SETTINGS = TrainerSettings()
NO_KERNELS = {"use_kernels": False}  # else transformers downloads native code on a GPU


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("dataset", help="a folder that uiground prepare wrote")
    parser.add_argument("--model", default="minilm", help="minilm, bert, roberta, or any name")
    parser.add_argument("--precision", default="auto", help="of training, as trainer.precision")
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--steps", type=int, help="training steps a round (16; 200 on cuda)")
    parser.add_argument("--commands", type=int, help="commands ranked a round (64; 1000 on cuda)")
    parser.add_argument("--only", choices=("training", "ranking"))
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine; one thread")
    options = parser.parse_args()
    options.steps = options.steps or (200 if options.device == "cuda" else 16)
    options.commands = options.commands or (1000 if options.device == "cuda" else 64)
    return options


def now(options: argparse.Namespace) -> float:
    if options.device == "cuda":
        torch.cuda.synchronize()
    return time.process_time() if options.cpu_time else time.perf_counter()


def race(options: argparse.Namespace, contenders: dict[str, Callable[[], float]]) -> None:
    """Each contender runs a round and returns its pairs per second. Ours comes first."""
    rounds = [[run() for run in contenders.values()] for _ in range(options.rounds)]
    rates = [median(column) for column in zip(*rounds, strict=True)]
    for name, rate in zip(contenders, rates, strict=True):
        ratio = "" if name == "uiground" else f"   uiground is {rates[0] / rate:.2f}x"
        print(f"  {name:<28}{rate:9.1f} pairs/s{ratio}")


def texts_and_labels(examples, pairs) -> dict[str, list]:
    chosen = [(*examples[index], element) for index, element in pairs]
    return {
        "command": [command.text for _, command, _ in chosen],
        "text": [screen.elements[i].text for screen, _, i in chosen],
        "label": [float(i in command.targets) for _, command, i in chosen],
    }


def training(options, model, weights: str, examples) -> None:
    size, steps = SETTINGS.batch_size, options.steps
    examples = sample(examples, (steps + 1) * size // 4, 0)
    our_pairs = [pair for batch in model.batches(examples, size, Random(0)) for pair in batch]
    paper_batches = all_pairs(examples, PAPER_BATCH, Random(0))[: max(steps // 8, 1)]
    paper = AutoModelForSequenceClassification.from_pretrained(weights, **NO_KERNELS)
    paper.to(options.device)
    paper_optimiser = torch.optim.AdamW(paper.parameters(), lr=1e-5, weight_decay=0)
    cross = CrossEncoder(weights, device=options.device, model_kwargs=NO_KERNELS)

    def paper_loss(pairs) -> torch.Tensor:
        commands, texts, labels = texts_and_labels(examples, pairs).values()
        padding = {"padding": "max_length", "truncation": True, "max_length": PAPER_LENGTH}
        inputs = model.tokenizer(commands, texts, return_tensors="pt", **padding)
        logits = paper(**inputs.to(options.device)).logits[:, 0]
        return binary_cross_entropy_with_logits(logits, torch.tensor(labels).to(logits))

    with torch.no_grad():
        pairs = our_pairs[:4]
        ours = model.cpu()(model.collate(examples, pairs)).item() / len(pairs)
        theirs = paper_loss(pairs).item()
    print(f"training; loss of the same pairs: {ours:.6f}, and padded {theirs:.6f}")
    updater = Updater(model.train(), TrainerSettings(precision=options.precision), 0)
    paper.train()

    def run_ours() -> float:
        start = now(options)
        shares = Batches(model, examples, SETTINGS, 0).shares(0, updater.accelerator.state)
        count = 0
        for step, share in zip(range(steps), shares, strict=False):
            updater.backward(share, step)
            updater.apply(1.0)
            count += len(share.parts[0]["labels"])
        return count / (now(options) - start)

    def run_paper() -> float:
        start = now(options)
        for pairs in paper_batches:
            paper_loss(pairs).backward()
            torch.nn.utils.clip_grad_norm_(paper.parameters(), 1.0)
            paper_optimiser.step()
            paper_optimiser.zero_grad()
        return sum(map(len, paper_batches)) / (now(options) - start)

    def run_cross_encoder() -> float:
        ends = []

        class Clock(TrainerCallback):
            def on_step_end(self, *args, **kwargs):
                ends.append(now(options))

        precision = updater.accelerator.mixed_precision
        trainer = CrossEncoderTrainer(
            cross,
            CrossEncoderTrainingArguments(
                weights,
                max_steps=steps + 1,  # the first is not timed
                per_device_train_batch_size=size,
                dataloader_drop_last=True,
                use_cpu=options.device == "cpu",
                bf16=precision == "bf16",
                fp16=precision == "fp16",
                save_strategy="no",
                report_to="none",
                disable_tqdm=True,
            ),
            Dataset.from_dict(texts_and_labels(examples, our_pairs)),
            loss=BinaryCrossEntropyLoss(cross),
            callbacks=[Clock()],
        )
        trainer.remove_callback(PrinterCallback)
        trainer.train()
        return steps * size / (ends[-1] - ends[0])

    contenders = {"paper's padded recipe": run_paper, "CrossEncoderTrainer": run_cross_encoder}
    with updater:
        race(options, {"uiground": run_ours, **contenders})


def ranking(options, model, weights: str, examples) -> None:
    examples = list(sample(examples, options.commands, 0))
    screens = [(c.text, [e.text for e in screen.elements]) for screen, c in examples]
    pairs = [(command, text) for command, texts in screens for text in texts]
    cross = CrossEncoder(
        weights,
        device=options.device,
        max_length=model.settings.max_length,
        activation_fn=torch.nn.Identity(),
        model_kwargs=NO_KERNELS,
    )
    model.to(options.device)
    ours, theirs = torch.cat(score_examples(model, examples)), torch.tensor(cross.predict(pairs))
    print(f"ranking {len(pairs)} pairs; scores differ by at most {(ours - theirs).abs().max():.1e}")

    def timed(work: Callable[[], object]) -> Callable[[], float]:
        def run() -> float:
            start = now(options)
            work()
            return len(pairs) / (now(options) - start)

        return run

    print(" a command at a time")
    one_by_one = timed(lambda: [score_examples(model, [example]) for example in examples])
    rank = timed(lambda: [cross.rank(command, texts) for command, texts in screens])
    race(options, {"uiground": one_by_one, "CrossEncoder.rank": rank})
    print(" all at once")
    at_once = timed(lambda: score_examples(model, examples))
    race(
        options, {"uiground": at_once, "CrossEncoder.predict": timed(lambda: cross.predict(pairs))}
    )


def main() -> None:
    options = arguments()
    if options.device == "cuda" and not torch.cuda.is_available():
        print("skipped: there is no CUDA device", file=sys.stderr)
        return
    if options.device == "cpu":
        os.environ["ACCELERATE_USE_CPU"] = "true"
    torch.set_num_threads(1 if options.cpu_time else options.threads)
    torch.manual_seed(0)
    examples = PreparedDataset(options.dataset).examples("train")
    model = create_model("pairwise", name=NAMES.get(options.model, options.model))
    print(f"{model.label} on {options.device}, {torch.get_num_threads()} threads")
    with tempfile.TemporaryDirectory() as weights:
        model.classifier.save_pretrained(weights)
        model.tokenizer.save_pretrained(weights)
        # Ranking comes first, while the weights are still the same.
        for part in (ranking, training):
            if options.only in (None, part.__name__):
                part(options, model, weights, examples)


if __name__ == "__main__":
    main()

"""`uiground audit`: skew, shortcuts, ambiguity and leaks in a data set."""

from dataclasses import dataclass

from data_prep import UigroundError
from data_prep.io.files import write_json
from grounding.cli.hydra.job import Config, dataset_folders
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import typed
from grounding.runs.folder import METRICS, new_folder
from grounding.runs.run import recorded_run
from probing.recipe import require_whole


@dataclass(frozen=True)
class _Settings:
    limit: int | None
    checkpoint: str | None
    confidence: float
    device: str
    seed: int
    allow_import: bool

    def __post_init__(self) -> None:
        if self.limit is not None:
            require_whole("limit", self.limit, 1)
        if not 0 <= self.confidence <= 1:
            raise UigroundError(f"confidence={self.confidence} must be from 0 to 1")


def job(config: Config) -> None:
    settings = typed(_Settings, config)

    from data_prep.dataset import PreparedDataset

    dataset = PreparedDataset(*dataset_folders(config))

    from grounding.checkpoint import load_model
    from grounding.models.devices import find_device
    from probing.audit.checks import audit
    from probing.audit.filtering import require_text_only, write_without_easy
    from probing.audit.findings import findings, table

    device = find_device(settings.device)
    model = None
    if settings.checkpoint:
        model = load_model(settings.checkpoint, allow_import=settings.allow_import).to(device)
        require_text_only(model)
    folder = new_folder(config["out"], "audit")
    with recorded_run(folder, "audit", config, dataset.fingerprint) as logger:
        metrics = audit(dataset, settings.limit, settings.seed)
        metrics["findings"] = findings(metrics)
        write_json(folder / METRICS, metrics)
        print(table(metrics), flush=True)
        accuracies = {name: g["accuracy"]["all"] for name, g in metrics["guessers"].items()}
        logger.summary(accuracies | metrics["ambiguity"])
        if model is not None:
            target = folder / "dataset"
            counts = write_without_easy(dataset, model, settings.confidence, target, settings.seed)
            write_json(folder / METRICS, metrics | {"filter": counts})
            kept, removed = counts["kept"].total(), counts["removed"].total()
            print(f"\n{target} keeps {kept} commands; {removed} were easy for {model.label}")


def main() -> None:
    launch("audit", job)


if __name__ == "__main__":
    main()

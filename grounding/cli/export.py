"""`uiground export`: write a trained model as a transformers folder."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.console import console
from grounding.cli.hydra.options import parse_flags
from grounding.runs.folder import METRICS
from grounding.runs.report.groups import read_runs, text_table

EXAMPLE = """\
Example:
  uiground export runs/bert --out exported/bert"""


def export(run: str, out: Path, allow_import: bool = False) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UigroundError(f"{out} already exists; choose another --out, or remove it")
    from grounding.checkpoint import load_trainable

    model, folder = load_trainable(run, allow_import=allow_import), user_path(run)
    model.export(out, text_table(read_runs([folder])) if (folder / METRICS).is_file() else "")
    print(f"exported: {out}")


def main() -> None:
    parser = ArgumentParser(
        prog="uiground export",
        description="Write a pairwise model as a folder that transformers and CrossEncoder load.",
        epilog=EXAMPLE,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("run", metavar="RUN", help="the folder that uiground train wrote")
    parser.add_argument("--out", required=True, metavar="DIR", help="a new or empty folder")
    parser.add_argument(
        "--allow-import",
        action="store_true",
        help="let a checkpoint of your own model import its class, which runs that code",
    )
    with console():
        arguments = parse_flags(parser)
        export(arguments.run, user_path(arguments.out), arguments.allow_import)


if __name__ == "__main__":
    main()

"""Imports go one way, and the command line's libraries stay at the edge."""

import ast
import re
import subprocess
import sys
import tomllib
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("data_prep", "grounding", "probing")
EDGE = ("hydra", "omegaconf", "wandb", "datasets")

FORBIDDEN = {
    "data_prep": ("grounding", "probing", "torch", "transformers", "hydra", "omegaconf", "wandb"),
    "grounding": ("probing", "grounding.cli", "hydra", "omegaconf", "datasets"),
    "grounding.models": EDGE,
    "grounding.training": EDGE,
    "probing": ("grounding.cli", *EDGE),
}
# All that these may import of the project, besides themselves.
ALLOWED = {
    "data_prep.io": ("data_prep.errors",),
    "grounding.models": ("data_prep",),
    "grounding.runs": ("data_prep",),
}


def within(module, package):
    return module == package or module.startswith(f"{package}.")


@cache
def imports():
    """Each (module, what it imports), including imports inside functions."""
    found = []
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found += ((".".join(parts), alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = [*parts[: -node.level], *filter(None, [node.module])]
                found += ((".".join(parts), ".".join([*base, a.name])) for a in node.names)
    return found


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_go_one_way(package):
    own = [(m, i) for m, i in imports() if within(m, package) and not within(m, "grounding.cli")]
    assert own
    assert [(m, i) for m, i in own if any(within(i, name) for name in FORBIDDEN[package])] == []


@pytest.mark.parametrize("package", ALLOWED)
def test_the_lower_parts_import_nothing_above_them(package):
    ours = [(m, i) for m, i in imports() if within(m, package) and i.startswith(PACKAGES)]
    allowed = (package, *ALLOWED[package])
    assert ours
    assert [(m, i) for m, i in ours if not any(within(i, name) for name in allowed)] == []


@pytest.mark.parametrize(
    ("package", "pattern"), [("grounding", "*"), ("grounding.cli", "**/*.py"), ("probing", "*")]
)
def test_no_parts_import_each_other(package, pattern):
    paths = ROOT.joinpath(*package.split(".")).glob(pattern)
    parts = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    graph = {}
    for part in parts:
        used = {i for m, i in imports() if within(m, part) and not within(i, part)}
        graph[part] = {other for other in parts if any(within(i, other) for i in used)}
    assert any(graph.values())
    TopologicalSorter(graph).prepare()


def test_nothing_but_the_command_line_imports_the_mapper():
    users = {m for m, i in imports() if within(i, "grounding.mapper")}
    assert "grounding.cli.learn" in users
    assert {m for m in users if not m.startswith(("grounding.mapper", "grounding.cli"))} == set()


def test_every_imported_library_is_declared():
    def canonical(requirement):
        return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [
        r for name, rs in project["optional-dependencies"].items() if name != "dev" for r in rs
    ]
    declared = set(map(canonical, project["dependencies"] + extras))
    libraries = {imported.partition(".")[0] for _, imported in imports()}
    libraries -= {*sys.stdlib_module_names, *PACKAGES, "_typeshed"}
    # The desktop's bridge runs under the system's Python.
    libraries.remove("gi")
    owners = packages_distributions()
    assert {n for n in libraries if not declared & set(map(canonical, owners.get(n, [])))} == set()


def loaded_by(code):
    script = f"import sys\ntry:\n {code}\nfinally:\n print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def test_models_training_and_probes_load_nothing_of_the_edge():
    modules = sorted(
        {m for m, _ in imports() if m.startswith(("grounding.models", "grounding.tr", "probing"))}
    )
    loaded = loaded_by(f"import {', '.join(m.removesuffix('.__init__') for m in modules)}")
    assert "torch" in loaded
    assert loaded.isdisjoint(EDGE)


def test_the_list_of_commands_loads_no_library():
    loaded = loaded_by("from grounding.cli.main import main; main()")
    assert loaded.isdisjoint({"torch", "numpy", "hydra", "pyarrow"})


def test_no_verb_loads_a_slow_library_before_its_job():
    code = "from grounding.cli.main import VERBS; [__import__(f'grounding.cli.{v}') for v in VERBS]"
    slow = {"torch", "transformers", "datasets", "wandb", "sklearn", "matplotlib"}
    assert loaded_by(code) & slow == set()

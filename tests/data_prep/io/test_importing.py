import sys

import pytest

from data_prep import UigroundError
from data_prep.io.importing import import_named


@pytest.fixture(autouse=True)
def modules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "sound_module.py").write_text("answer = 42")
    (tmp_path / "needy_module.py").write_text("import absent_library")
    (tmp_path / "broken_module.py").write_text("def f(:")
    yield
    sys.modules.pop("sound_module", None)


def test_a_module_in_the_working_directory_is_found():
    assert import_named("sound_module.answer", "tasks=") == 42


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("answer", "not of the form my_module.name"),
        ("sound_module.py:answer", "not of the form"),
        ("absent.inner.answer", "there is no module absent; put it in the working directory"),
        ("sound_module.question", r"sound_module\.py has no question"),
        ("needy_module.answer", "importing needy_module failed.*absent_library"),
        ("broken_module.f", r"importing broken_module failed: SyntaxError.*broken_module\.py"),
    ],
)
def test_a_failure_names_the_option_and_the_cause(name, message):
    with pytest.raises(UigroundError, match=f"^tasks=: .*{message}"):
        import_named(name, "tasks=")

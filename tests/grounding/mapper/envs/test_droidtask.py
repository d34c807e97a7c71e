import pytest

from data_prep import UigroundError
from grounding.mapper.envs.contract import Effect, KeyedCommand, Verb
from grounding.mapper.envs.droidtask import load_droidtask
from grounding.mapper.scoring.scorer import Scorer, replay
from grounding.mapper.scoring.word_overlap import follow_word_overlap
from tests.droidtask_files import ABOUT, BACKUP, TASKS, home, write_droidtask, write_task


@pytest.fixture
def folder(tmp_path):
    return write_droidtask(tmp_path / "droidtask")


def click(key):
    return KeyedCommand(Verb.LEFT_CLICK, key)


def edges(environments):
    return {(app, *edge) for app, env in environments.items() for edge in env.edges}


def test_elements_get_rows_in_document_order(folder):
    state, _ = load_droidtask(folder).environments()["notes"].reset()
    assert [(w.text, w.role, w.enabled, w.editable) for w in state.elements] == [
        ("Search", "input", True, True),
        ("Settings", "button", True, False),
        ("About", "button", True, False),
        ("No notes", "text", False, False),
        ("back", "button", True, False),
    ]
    assert [w.box.top for w in state.elements] == [0, 100, 200, 300, 400]
    assert state.height == 500


def test_traces_become_steps_that_replay_with_their_effects(folder):
    data = load_droidtask(folder)
    env = data.environments()["notes"]
    assert data.documents[3].steps == (
        click("button/menu settings/Settings"),
        click("scrollbar/list/scroll down"),
        click("button//Export#2"),
    )
    effects = []
    for task in data.documents:
        replay(env, task.steps, task.document.start)
        effects += env.effects
    assert effects == [
        Effect("type", "input/search box", "milk"),
        Effect("tick", "checkbox//Dark theme", "on"),
        Effect("activate", "button//Export#2"),
    ]


@pytest.mark.parametrize(
    "step",
    [
        click("back"),
        KeyedCommand(Verb.TYPE_INTO, "input/search box", "tea"),
        KeyedCommand(Verb.DOUBLE_CLICK, "button//About"),
    ],
)
def test_an_unrecorded_command_ends_the_episode(folder, step):
    env = load_droidtask(folder).environments()["notes"]
    state, _ = env.reset()
    done = env.act(step.command(state))
    assert (done.status, done.ended, done.state, done.effects) == ("unrecorded", True, state, ())


def test_where_recordings_disagree_an_episode_follows_its_own(folder):
    write_task(folder / "notes/task5.yaml", "export", [(home(), 3), (BACKUP, 1), (ABOUT, -1)])
    data = load_droidtask(folder)
    env, about = data.environments()["notes"], [click("button//About")]
    assert replay(env, about, "notes/task3")[0].place == data.traces["notes/task3"].states[1].id
    assert replay(env, about, "notes/task5")[0].place == data.traces["notes/task5"].states[1].id


def test_a_fold_trains_without_what_only_its_test_tasks_show(folder):
    data = load_droidtask(folder)
    folds = data.folds(4)
    assert sorted(t.document.id for f in folds for t in f.test) == sorted(data.traces)
    for fold in folds:
        (task,) = fold.test
        env = fold.environments["notes"]
        assert task.document not in [t.document for t in fold.train]
        with pytest.raises(UigroundError, match="no recording"):
            env.reset(options={"start": task.document.start})
        with pytest.raises(UigroundError, match="unrecorded"):
            replay(env, task.steps)
        for other in fold.train:
            replay(env, other.steps, other.document.start)


def test_broken_files_are_named_and_counted(folder):
    whole = (folder / "notes/task2.yaml").read_text()
    broken = {
        "not YAML": "records: [",
        "holds no records": "",
        "has no task_name": whole.partition("task_name")[0],
        "record 1 has no State": "records:\n- Action: touch",
        "record 1 is damaged": whole.replace("</FrameLayout>", ""),
        "no element 9": whole.replace("Choice: 2", "Choice: 9"),
        "then a Choice of -1": whole.replace("Choice: -1", "Choice: 1"),
    }
    for number, text in enumerate(broken.values()):
        (folder / f"notes/task9{number}.yaml").write_text(text)
    data = load_droidtask(folder)
    assert len(data.documents) == 4
    for number, (cause, message) in enumerate(zip(broken, data.skipped, strict=True)):
        assert f"task9{number}.yaml" in message and cause in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them_read_like_clean_ones(folder, encoding):
    path = folder / "notes/task3.yaml"
    write_task(path, "open the café page", TASKS["task3"][1])
    clean = load_droidtask(folder)
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert load_droidtask(folder).fingerprint == clean.fingerprint
    write_task(path, "open the other page", TASKS["task3"][1])
    assert load_droidtask(folder).fingerprint != clean.fingerprint


def test_a_wrong_folder_or_count_of_folds_is_refused(folder, tmp_path):
    assert load_droidtask(folder / "notes").fingerprint == load_droidtask(folder).fingerprint
    with pytest.raises(UigroundError, match="is not a folder"):
        load_droidtask(tmp_path / "gone")
    with pytest.raises(UigroundError, match="holds no DroidTask task"):
        load_droidtask(tmp_path)
    with pytest.raises(UigroundError, match="from 2 to the number of tasks, 4"):
        load_droidtask(folder).folds(5)


def test_word_overlap_does_only_what_the_goal_names(folder):
    data = load_droidtask(folder)
    envs = data.environments()
    histories = [follow_word_overlap(t.document, envs["notes"]) for t in data.documents]
    right = map(Scorer(envs).matches, data.documents, histories)
    assert list(right) == [True, False, True, False]


def test_the_real_tasks_replay_and_stay_out_of_their_folds(real_data):
    data = load_droidtask(real_data / "droidtask")
    assert (len(data.documents), len(data.logs), data.skipped) == (126, 10, [])
    envs = data.environments()
    for task in data.documents:
        history = replay(envs[task.document.app], task.steps, task.document.start)
        assert [e.place for e in history] == [
            s.id for s in data.traces[task.document.id].states[1:]
        ]
    for fold in data.folds(5):
        only_tested = edges(data.environments(fold.test)) - edges(data.environments(fold.train))
        assert len(only_tested) > 20
        assert only_tested.isdisjoint(edges(fold.environments))

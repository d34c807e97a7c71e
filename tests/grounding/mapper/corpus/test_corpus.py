import json
import re
import shutil
from collections import Counter, defaultdict

import pytest

from data_prep import UigroundError
from grounding.mapper.corpus import load_corpus, load_sample
from grounding.mapper.corpus.help import HELP_FOLDER
from grounding.mapper.corpus.loading import DATA, read_labels
from grounding.mapper.documents import KINDS
from grounding.mapper.envs.graph import shipped_graph
from grounding.mapper.envs.recorded import RecordedEnvironment
from grounding.mapper.scoring.scorer import Scorer, net_effects, replay

ENTRIES = read_labels(DATA / "corpus.json")["documents"]
needs_help = pytest.mark.skipif(not HELP_FOLDER.is_dir(), reason="needs libreoffice-help-en-us")


@pytest.fixture(scope="module")
def corpus():
    return load_corpus()


@pytest.fixture(scope="module", params=["sample", pytest.param("help", marks=needs_help)])
def labelled(request):
    """Each document with its labelled history, and a scorer."""
    if request.param == "sample":
        graph, documents = load_sample()
        graphs = {"writer": graph}
    else:
        documents = request.getfixturevalue("corpus")
        graphs = {app: shipped_graph(app) for app in ("writer", "calc")}
    environments = {app: RecordedEnvironment(graph) for app, graph in graphs.items()}
    histories = [(a, replay(environments[a.document.app], a.steps)) for a in documents]
    return histories, Scorer(environments)


def test_the_labelled_commands_score_full_marks(labelled):
    histories, scorer = labelled
    for annotated, history in histories:
        score = scorer.score(annotated, history)
        assert score.document and score.right_actions == score.actions, annotated.document.id
        assert score.high_level is (None if annotated.kind == "low_level" else True)


def test_doing_nothing_scores_zero(labelled):
    histories, scorer = labelled
    for annotated, _ in histories:
        score = scorer.score(annotated, [])
        assert not (score.document or score.right_actions or score.high_level)


def test_no_text_command_sequence_or_outcome_is_in_two_splits(labelled):
    splits = defaultdict(set)
    for annotated, history in labelled[0]:
        outcome = history[-1].place, *net_effects(history)
        for shared in (annotated.document.text, annotated.steps, outcome):
            splits[shared].add(annotated.split)
    assert [shared for shared, found in splits.items() if len(found) > 1] == []


def test_every_kind_is_in_every_split_and_ids_are_unique(labelled):
    documents = [annotated for annotated, _ in labelled[0]]
    expected = {(kind, split) for kind in KINDS for split in ("train", "dev", "test")}
    assert {(a.kind, a.split) for a in documents} == expected
    assert len({a.document.id for a in documents}) == len(documents)


def test_typed_text_is_in_the_document(labelled):
    for annotated, _ in labelled[0]:
        assert all(step.text in annotated.document.text for step in annotated.steps)


def test_a_named_destination_comes_without_the_way(labelled):
    named = [annotated for annotated, _ in labelled[0] if annotated.kind == "named"]
    for annotated in named:
        assert annotated.high_level >= 2
        assert not re.search(r" - |\bmenu\b", annotated.document.text.splitlines()[0])
    assert sum(a.high_level < len(a.steps) for a in named) > 0.7 * len(named)


def test_no_page_is_in_two_splits():
    assert len({(e["page"], e["split"]) for e in ENTRIES}) == len({e["page"] for e in ENTRIES})


def test_the_sets_are_large_enough():
    sizes = Counter(entry["kind"] for entry in ENTRIES)
    assert sizes["low_level"] >= 100 and sizes["named"] >= 100 and sizes["described"] >= 200
    assert sum((e["kind"], e["split"]) == ("low_level", "test") for e in ENTRIES) >= 40


@needs_help
def test_documents_have_no_markup_and_the_project_none_of_their_text(corpus):
    stored = json.dumps(ENTRIES, ensure_ascii=False)
    for annotated, entry in zip(corpus, ENTRIES, strict=True):
        text = annotated.document.text
        assert text and not re.search(r"</?\w+[ >]|&\w+;|Preferences", text), entry["id"]
        for line in text.splitlines()["opening" in entry :]:
            # A short line may be just a value to type.
            assert len(line) < 20 or line not in stored


@needs_help
def test_another_version_of_the_help_is_reported(tmp_path):
    pages = sorted({entry["page"] for entry in ENTRIES if entry["page"].startswith("swriter/02")})
    (tmp_path / "swriter/02").mkdir(parents=True)
    for page in pages:
        shutil.copy(HELP_FOLDER / f"{page}.html", tmp_path / f"{page}.html")

    def mismatches():
        with pytest.raises(UigroundError, match=r"not the one that was labelled.*7\.4") as error:
            load_corpus(tmp_path)
        return int(re.search(r"(\d+) of \d+ documents", str(error.value))[1])

    missing = mismatches()
    assert missing == sum(entry["page"] not in pages for entry in ENTRIES)
    edited = tmp_path / f"{pages[0]}.html"
    edited.write_text(edited.read_text().replace('class="avis">', 'class="avis">Now '))
    assert mismatches() == missing + 1


def test_labels_from_a_later_release_are_refused(tmp_path):
    (tmp_path / "corpus.json").write_text('{"format_version": 2}')
    with pytest.raises(UigroundError, match="newer"):
        read_labels(tmp_path / "corpus.json")

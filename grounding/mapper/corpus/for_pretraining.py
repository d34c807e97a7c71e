"""What the shipped weights learn from LibreOffice: its help's headings, and its recorded screens.

    python -m grounding.mapper.corpus.for_pretraining OUT

The mapper is scored on the same help, so the pages and labels of its dev and test documents are
left out, and so are the help of Impress and Draw.
"""

import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tqdm import tqdm

from data_prep import Container, Element, ElementState, Screen
from data_prep.io.files import write_lines
from data_prep.readers.clean import clean_screen
from data_prep.readers.screen_json import to_json
from grounding.mapper.corpus.help import find_help, first_sentence, read_page
from grounding.mapper.corpus.loading import DATA, entry_text, read_labels
from grounding.mapper.envs.contract import State
from grounding.mapper.envs.graph import shipped_graph

_PARTS = ("shared", "swriter", "scalc", "schart", "sdatabase")
_MIN_ELEMENTS = 6


def headings(folder: Path) -> Iterator[dict[str, str]]:
    """Per page that describes controls, each one's heading and the sentence under it."""
    scored = [e for e in read_labels(DATA / "corpus.json")["documents"] if e["split"] != "train"]
    described = [entry for entry in scored if entry["kind"] == "described"]
    pages = {entry["page"] for entry in scored}
    labels = {entry["steps"][-1][1].rpartition(" > ")[2].lower() for entry in described}
    taken = {entry_text(e, read_page(folder, e["page"], e["app"])) for e in described}
    paths = sorted(path for part in _PARTS for path in (folder / part).glob("[0o]*/*.html"))
    for path in tqdm(paths, desc="reading the help"):
        if (page := path.relative_to(folder).with_suffix("").as_posix()) in pages:
            continue
        found = {}
        for heading, text in pairwise(read_page(folder, page, "writer")):
            sentence = first_sentence(text)
            is_heading = len(heading.split()) <= 4 and heading[-1].isalpha()
            says = sentence.endswith(".") and 4 <= len(sentence.split()) <= 20 and " - " not in text
            if is_heading and says and heading.lower() not in labels and sentence not in taken:
                taken.add(sentence)
                found[heading] = sentence
        if found:
            yield found


def screen_of(state: State) -> Screen:
    """The window or menu in front, as any other reader would give it."""
    front = [widget for widget in state.elements if widget.foreground]
    role = "menu" if "menu:" in state.id else "dialog"
    elements = []
    for w in front:
        ticks = w.role in ("checkbox", "radio", "switch", "tab")
        now = ElementState(w.enabled, w.checked if ticks else None, value=w.value or None)
        label = w.text if w.role in ("input", "dropdown") else ""
        own = w.text, w.box, w.role, w.clickable, w.described, w.hint
        elements.append(Element(*own, label=label, container=0, state=now))
    inside = (Container(role, front[0].window.rpartition(" > ")[2] if front else ""),)
    name = f"desktop-{state.app}-{state.id}"
    return Screen(name, state.width, state.height, tuple(elements), containers=inside)


def main(out: Path) -> None:
    write_lines(out / "help.jsonl", headings(find_help()))
    states = [state for app in ("writer", "calc") for state in shipped_graph(app).places.values()]
    screens = {s.elements: s for s in map(screen_of, states) if len(s.elements) >= _MIN_ELEMENTS}
    write_lines(out / "desktop.jsonl", (to_json(clean_screen(s).screen) for s in screens.values()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

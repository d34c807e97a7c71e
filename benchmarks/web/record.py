"""Read the benchmark's pages with the page reader, and store them with the right answers.

    python -m benchmarks.web.record --work FOLDER

Run it after a change to the reader. Applications are installed in FOLDER once.
"""

import argparse
import gzip
import json
import signal
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page, sync_playwright

from benchmarks.web.files import RECORDING, SPLITS, digest, read_commands
from benchmarks.web.pages import LOOPBACK_ONLY, PAGES, visit
from data_prep.errors import UigroundError
from data_prep.io.files import atomic
from data_prep.readers.screen_json import to_json
from data_prep.readers.web import launch, snapshot

# Notes a command's line on each visible node that it selects, and on those where a click does
# the same: the nearest control around it, and the label of a check box or radio button.
_MARK = """(nodes, line) => {
  const CONTROL = `a, button, input, select, textarea, summary, label, [onclick], [role=button],
    [role=link], [role=tab], [role=option], [role=treeitem], [role^=menuitem]`;
  const labels = (node) => (node.matches("[type=checkbox], [type=radio]") ? [...node.labels] : []);
  const isSeen = (node) =>
    node.checkVisibility({ visibilityProperty: true }) && node.getBoundingClientRect().width > 0;
  const seen = nodes.filter((node) => [node, ...labels(node)].some(isSeen));
  for (const node of seen) {
    for (const whole of [node, ...labels(node)]) (whole.meantWhole ??= []).push(line);
    const around = node.closest(CONTROL);
    if (around) (around.meantItself ??= []).push(line);
  }
  return seen.length;
}"""
_LINES = """([start]) => {
  const lines = [...(start?.meantItself ?? [])];
  let control = null;
  for (let node = start; node; node = node.parentNode ?? node.host) {
    // A link or button that is only a part of the target, such as a row's tag, has its own effect.
    if (control && node.textContent?.trim() !== control.textContent.trim()) break;
    if (node.matches?.("a[href], button")) control ??= node;
    if (node instanceof ShadowRoot) control = null; // a custom element's own inner button
    lines.push(...(node.meantWhole ?? []));
  }
  return lines;
}"""


def read_page(page: Page, selectors: dict[int, str]) -> tuple[dict[str, Any], dict[int, list[int]]]:
    """The screen as JSON, and for the selector on each line the elements that are right."""
    for line, selector in selectors.items():
        if not page.locator(selector).evaluate_all(_MARK, line):
            raise UigroundError(f"the selector on line {line} matches nothing visible: {page.url}")
    targets: dict[int, list[int]] = {line: [] for line in selectors}
    with snapshot(page) as taken:
        # `locator` hovers to reveal a hidden element. Targets are visible, so none needs the wait.
        page.set_default_timeout(1000)
        for index in range(len(taken.screen.elements)):
            try:
                lines = taken.locator(index).evaluate_all(_LINES)
            except Error as error:
                print(f"no locator for {index}: {error.message.splitlines()[0]}", file=sys.stderr)
                continue
            for line in set(lines):
                targets[line].append(index)
        return to_json(taken.screen), targets


def record(work: Path) -> dict[str, Any]:
    commands = {split: read_commands(split) for split in SPLITS}
    split_of = {row["page"]: split for split in SPLITS for row in commands[split]}
    targets: dict[str, list[list[int]]] = {s: [[] for _ in commands[s]] for s in SPLITS}
    screens = {}
    with sync_playwright() as playwright, launch(playwright, *LOOPBACK_ONLY) as browser:
        for app in PAGES:
            with visit(browser, app, work) as pages:
                for name, page in pages:
                    split = split_of[name]
                    selectors = {
                        line: row["selector"]
                        for line, row in enumerate(commands[split], 1)
                        if row["page"] == name and row["selector"]
                    }
                    screens[name], found = read_page(page, selectors)
                    for line, indices in found.items():
                        targets[split][line - 1] = indices
                    print(f"{name}: {len(screens[name]['elements'])} elements", file=sys.stderr)
    return {"digests": {s: digest(s) for s in SPLITS}, "screens": screens, "targets": targets}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("outputs/web-benchmark"))
    work = parser.parse_args().work
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped.
    recording = record(work)
    with atomic(RECORDING) as partial:
        partial.write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))
    for split in SPLITS:
        rows = zip(read_commands(split), recording["targets"][split], strict=True)
        present = {line: found for line, (row, found) in enumerate(rows, 1) if row["selector"]}
        lost = [line for line, found in present.items() if not found]
        where = f", on lines {lost}" if lost and split == "dev" else ""
        print(f"{split}: the reader lost {len(lost)} of {len(present)} targets{where}")


if __name__ == "__main__":
    try:
        main()
    except UigroundError as error:
        sys.exit(f"error: {error}")

"""How often the page reader's accessible names agree with Playwright's `aria_snapshot`.

    npm install govuk-frontend nhsuk-frontend
    python benchmarks/web_names.py node_modules/govuk-frontend node_modules/nhsuk-frontend

Each package's `fixtures.json` files hold its components' examples, which are shown with its own
stylesheet. Every control that the reader lists is compared, and so is the number of controls that
Playwright sees. `--library` also scores a bundle that defines `computeAccessibleName`.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import yaml
from playwright.sync_api import Page, sync_playwright

from data_prep.readers.clean import MAX_ELEMENTS, clean_text
from data_prep.readers.web import launch
from data_prep.readers.web.page import script

ROLES = "button|link|checkbox|radio|switch|tab|textbox|searchbox|spinbutton|combobox|slider"
# Marks each control, and gives the accessible name that the reader found for it.
OURS = """({found}) => found.filter((item) => item.control).map((item, number) => {
    item.control.setAttribute("data-compared", number);
    return [item.name, window.computeAccessibleName?.(item.control) ?? ""];
})"""


def examples(package: Path) -> list[tuple[str, str]]:
    found = {
        fixture["html"]: f"{path.parent.name}: {fixture['name']}"
        for path in sorted(package.rglob("fixtures.json"))
        for fixture in json.loads(path.read_text("utf-8"))["fixtures"]
    }
    return [(name, html) for html, name in found.items()]


def reference_name(page: Page, number: int) -> str | None:
    """None where Playwright gives the element no role, as with `<summary>`."""
    tree = yaml.safe_load(page.locator(f'[data-compared="{number}"]').aria_snapshot()) or [""]
    line = next(iter(tree[0])) if isinstance(tree[0], dict) else tree[0]
    match = re.match(rf'(?:{ROLES}|listbox|option)(?: (".*"|/.*/))?(?: \[|$)', line)
    if not match:
        return None
    name = match[1] or '""'
    return clean_text(json.loads(name) if name[0] == '"' else name)


def compare(page: Page, name: str, tally: Counter[str]) -> None:
    listing = page.evaluate_handle(script(), [None, MAX_ELEMENTS])
    whole = page.locator("body").aria_snapshot()
    tally["seen by Playwright"] += len(re.findall(rf"^ *- '?(?:{ROLES})\b", whole, re.MULTILINE))
    for number, (ours, library) in enumerate(listing.evaluate(OURS)):
        if (reference := reference_name(page, number)) is None:
            tally["without a role in Playwright"] += 1
            continue
        tally["compared"] += 1
        tally["agree"] += clean_text(ours) == reference
        tally["the library agrees"] += clean_text(library) == reference
        if clean_text(ours) != reference:
            print(f"  {name}: ours {clean_text(ours)!r}, Playwright's {reference!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", type=Path)
    parser.add_argument("--examples", type=int, default=250, help="drawn from each package")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--library", type=Path, help="a script to compare as well")
    arguments = parser.parse_args()
    with sync_playwright() as playwright, launch(playwright) as browser:
        for package in arguments.packages:
            page = browser.new_page(offline=True)
            page.route("**/*", lambda route: route.abort())
            page.set_content("<!doctype html><body>")
            page.add_style_tag(path=min(package.rglob("*-frontend*.min.css")))
            if arguments.library:
                page.add_script_tag(path=arguments.library)
            chosen = examples(package)
            Random(arguments.seed).shuffle(chosen)
            tally = Counter(examples=len(chosen[: arguments.examples]))
            for name, html in chosen[: arguments.examples]:
                page.evaluate("html => document.body.innerHTML = html", html)
                compare(page, name, tally)
            if not arguments.library:
                del tally["the library agrees"]
            print(f"{package.name}: {dict(tally)}; {tally['agree'] / tally['compared']:.1%}")


if __name__ == "__main__":
    main()

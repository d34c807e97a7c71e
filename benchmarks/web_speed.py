"""Time the page reader against that of another copy of uiground, on pages of 2,000 elements.

    python benchmarks/web_speed.py PATH_TO_THE_OTHER_COPY

Each copy runs in a process of its own with its own Chromium, and the two take turns. The time is
that of `read_screen(page)`; the CPU time also counts the browser and Playwright's driver.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import psutil

BAR = "<header style='position: sticky; top: 0; height: 50px; background: #eee'>Shop</header>"
ICON = "<button aria-label='Remove'><svg width=16 height=16><path d='M0 0h9v9z'/></svg></button>"


def repeat(count: int, html: str) -> str:
    return "".join(html.replace("#", str(number)) for number in range(count))


PAGES = {
    "text and links": repeat(1000, "<p>Paragraph # of the text <a href=x>Link #</a></p>"),
    "buttons": repeat(2000, "<button>Button #</button> "),
    "form": BAR + repeat(1000, "<div><label for=f#>Field #</label> <input id=f#></div>"),
    "table": BAR
    + "<table><tr><th>Name<th>Town<th>Age<th>Page<th>Action"
    + repeat(400, f"<tr><td>Name #<td>Town #<td>#<td><a href=x>Open</a><td>{ICON}"),
    "cards": BAR
    + "<div style='display: grid; grid-template-columns: repeat(4, 1fr); gap: 9px'>"
    + repeat(
        500,
        "<div style='border: 1px solid'><h3>Item #</h3><p>About #</p>"
        f"<div><button>Buy</button>{ICON}</div></div>",
    ),
}


def cpu_seconds() -> float:
    own = psutil.Process()
    return sum(sum(part.cpu_times()[:2]) for part in (own, *own.children(recursive=True)))


def serve(copy: str, reads: int) -> None:
    """Answer each page's name on standard input with the cost of one read."""
    sys.path.insert(0, copy)
    from playwright.sync_api import sync_playwright

    from data_prep import read_screen, readers

    assert Path(readers.__file__).is_relative_to(Path(copy).resolve())
    launch = getattr(readers.web, "launch", None) or readers.html_file.launch
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        for name in sys.stdin:
            page.set_content(f"<!doctype html>{PAGES[name.strip()]}")
            page.screenshot()  # so that laying out and painting are not counted
            cpu, start = cpu_seconds(), time.perf_counter()
            sizes = [len(read_screen(page).elements) for _ in range(reads)]
            spent = [time.perf_counter() - start, cpu_seconds() - cpu]
            print(json.dumps([sizes[0], *(1000 * part / reads for part in spent)]), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", help="a folder that holds the other copy's data_prep")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--reads", type=int, default=3, help="in each round")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        return serve(arguments.baseline, arguments.reads)

    def start(copy: str | Path) -> subprocess.Popen:
        command = [sys.executable, __file__, str(copy), "--serve", f"--reads={arguments.reads}"]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(reader: subprocess.Popen, name: str) -> list[float]:
        print(name, file=reader.stdin, flush=True)
        return json.loads(reader.stdout.readline())

    print("| Page | Elements, baseline / ours | Time, ms | Ratio | CPU time, ms | Ratio |")
    print("|---|---|---|---|---|---|")
    with start(Path(arguments.baseline).resolve()) as old, start(Path(__file__).parents[1]) as new:
        for name in PAGES:
            rounds = [[*ask(old, name), *ask(new, name)] for _ in range(arguments.rounds)]
            size, wall, cpu, our_size, our_wall, our_cpu = map(median, zip(*rounds, strict=True))
            print(
                f"| {name} | {size:.0f} / {our_size:.0f} | {wall:.0f} / {our_wall:.0f} | "
                f"{our_wall / wall:.2f} | {cpu:.0f} / {our_cpu:.0f} | {our_cpu / cpu:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

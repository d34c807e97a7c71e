"""How well a recorded graph predicts the live application, and how much faster it is.

    python benchmarks/agreement.py writer --walks 100 --out writer-walks.jsonl

Each walk is drawn in the graph and then given to the live application. It agrees when every
command leads to the same place with the same effects. The same --out goes on where it stopped.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from random import Random

from tqdm import tqdm

from grounding.evaluation.scoring import wilson
from grounding.mapper.envs.contract import Environment, KeyedCommand, Verb
from grounding.mapper.envs.desktop import LiveEnvironment, load_app
from grounding.mapper.envs.graph import Graph, shipped_graph
from grounding.mapper.envs.recorded import RecordedEnvironment
from grounding.mapper.envs.routes import outcome

LENGTH = 6
# Most widgets of the main window act at once, so a uniform walk would seldom see a dialog.
ONWARD = 0.6


def draw_walk(env: RecordedEnvironment, rng: Random) -> list[KeyedCommand]:
    state, _ = env.reset()
    walk, seen = [], {state.id}
    for _ in range(LENGTH):
        enabled = {widget.key for widget in state.elements if widget.enabled}
        moves = [(step, place) for step, place, _ in env.moves(state.id) if step.key in enabled]
        typing = [KeyedCommand(Verb.TYPE_INTO, w.key, "2") for w in state.elements if w.editable]
        onward = [step for step, place in moves if place not in seen]
        anything = [step for step, _ in moves] + [step for step in typing if step.key in enabled]
        if not anything:
            break
        walk.append(rng.choice(onward if onward and rng.random() < ONWARD else anything))
        state = env.act(walk[-1].command(state)).state
        seen.add(state.id)
    return walk


def follow(env: Environment, walk: list[KeyedCommand]) -> tuple[list[list], float]:
    """The place and effects after each command, and the seconds that a command took."""
    env.reset()
    trace, began = [], time.perf_counter()
    for step in walk:
        if (command := step.command(env.state)) is None:
            break
        done = env.act(command)
        trace.append([done.state.id, done.effects, done.status])
    return trace, (time.perf_counter() - began) / max(len(trace), 1)


def compare(recorded: RecordedEnvironment, live: LiveEnvironment, seed: int) -> dict:
    walk = draw_walk(recorded, Random(seed))
    (expected, quick), (got, slow) = follow(recorded, walk), follow(live, walk)
    same = [*(a == b for a, b in zip(expected, got, strict=False)), False].index(False)
    result = {"seed": seed, "length": len(walk), "same": same, "graph_s": quick, "live_s": slow}
    if same < len(walk):
        result["steps"] = [f"{step.verb} {step.key}" for step in walk[: same + 1]]
        result |= {"expected": expected[same], "got": got[same] if same < len(got) else None}
    return result


def unrecorded_shares(graph: Graph) -> dict[str, str]:
    """Of every click on an enabled widget in every place."""
    shares = {}
    for verb in (Verb.LEFT_CLICK, Verb.RIGHT_CLICK, Verb.DOUBLE_CLICK):
        statuses = Counter(
            outcome(graph, state, verb, widget).status
            for state in graph.places.values()
            for widget in state.elements
            if widget.enabled
        )
        shares[str(verb)] = f"{statuses['unrecorded'] / statuses.total():.1%}"
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("app")
    parser.add_argument("--graph", type=Path, help="default: the shipped one")
    parser.add_argument("--walks", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first walk")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    graph = Graph.load(arguments.graph) if arguments.graph else shipped_graph(arguments.app)
    recorded = RecordedEnvironment(graph)
    lines = arguments.out.read_text().splitlines() if arguments.out.exists() else []
    walks = [json.loads(line) for line in lines]
    with LiveEnvironment(load_app(arguments.app)) as live, arguments.out.open("a") as out:
        for number in tqdm(range(len(walks), arguments.walks), unit=" walks"):
            walks.append(compare(recorded, live, arguments.seed + number))
            print(json.dumps(walks[-1]), file=out, flush=True)

    whole = sum(walk["same"] == walk["length"] for walk in walks)
    commands = sum(walk["same"] for walk in walks)
    tried = commands + len(walks) - whole
    quick, slow = (sum(walk[key] for walk in walks) / len(walks) for key in ("graph_s", "live_s"))
    low, high = wilson(whole, len(walks))
    print(f"{len(graph.places)} places, {len(graph.edges)} edges")
    print(f"walks that agree throughout: {whole} of {len(walks)} ({low:.1%} to {high:.1%})")
    print(f"commands that agree, up to a walk's first that does not: {commands} of {tried}")
    print(f"commands a second: graph {1 / quick:.0f}, live {1 / slow:.1f}: {slow / quick:.0f}x")
    print(f"unrecorded: {unrecorded_shares(graph)}")


if __name__ == "__main__":
    main()

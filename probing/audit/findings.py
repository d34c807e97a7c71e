"""An audit in words: what deserves attention, and the table for the terminal."""

from collections.abc import Mapping
from typing import Any

from data_prep.screen import REASONING_TYPES

_SHORTCUT_MARGIN = 0.15
_POSITION_MARGIN = 0.2
_SKEWED_CLASS = 0.7
_AMBIGUOUS = 0.1
_NO_TARGET = 0.02
_GUESSERS = {"chance": "chance", "blind": "blind guesser", "word_overlap": "word overlap"}
_REPEATS = {"same_id": "an id", "same_content": "their content", "same_app": "an app"}


def findings(metrics: Mapping[str, Any]) -> list[str]:
    """A sentence for each check that the data set fails."""
    found = []
    guessers, skew, ambiguity = (metrics[key] for key in ("guessers", "skew", "ambiguity"))
    chance = guessers["chance"]["accuracy"]
    # Word overlap is meant to solve extractive commands, so only spatial ones count against it.
    for guesser, kinds in (
        ("blind", ("all", *REASONING_TYPES)),
        ("word_overlap", REASONING_TYPES[1:]),
    ):
        for kind in kinds:
            low, _ = guessers.get(guesser, {}).get("interval", {}).get(kind, (0, 0))
            if kind in chance and low > chance[kind] + _SHORTCUT_MARGIN:
                how = "without being read" if guesser == "blind" else "by word overlap alone"
                found.append(
                    f"shortcut: {guessers[guesser]['accuracy'][kind]:.0%} of {kind} commands are "
                    f"answered {how}, against {chance[kind]:.0%} by chance"
                )
    for region, share in skew["regions"].items():
        if share["targets"] > share["elements"] + _POSITION_MARGIN:
            found.append(
                f"position skew: the {region} holds {share['targets']:.0%} of targets "
                f"but {share['elements']:.0%} of elements"
            )
    for task, balance in skew["tasks"].items():
        for name, share in balance.items():
            if share > _SKEWED_CLASS:
                found.append(f"label skew: {share:.0%} of {task} is {name}")
    if ambiguity["ambiguous"] > _AMBIGUOUS:
        found.append(f"{ambiguity['ambiguous']:.0%} of commands are ambiguous")
    if ambiguity["no_target"] > _NO_TARGET:
        found.append(f"{ambiguity['no_target']:.0%} of commands have no target")
    for kind, what in _REPEATS.items():
        if count := metrics["repeats"][kind]["screens"]:
            first = metrics["repeats"][kind]["examples"][0]
            example = " and ".join(f"{screen} in {split}" for split, screen in first.items())
            found.append(f"leak: {count} screens share {what} with another split, as {example}")
    return found


def table(metrics: Mapping[str, Any]) -> str:
    guessers, skew = metrics["guessers"], metrics["skew"]
    counts = guessers["chance"]["count"]
    lines = [
        f"{metrics['commands']} commands on {metrics['screens']} screens",
        f"{'accuracy %':<16}" + "".join(f"{kind:>12}" for kind in counts),
    ]
    for guesser, title in _GUESSERS.items():
        if guesser in guessers:
            accuracy = guessers[guesser]["accuracy"]
            lines.append(f"{title:<16}" + "".join(f"{100 * accuracy[k]:>12.1f}" for k in counts))
    lines += [f"{'commands':<16}" + "".join(f"{count:>12}" for count in counts.values()), ""]
    lines.append(f"{'targets % (elements %)':<22}{'left':>10}{'centre':>10}{'right':>10}")
    cells = [
        f"{100 * s['targets']:.0f} ({100 * s['elements']:.0f})" for s in skew["regions"].values()
    ]
    for number, row in enumerate(("top", "middle", "bottom")):
        lines.append(f"{row:<22}" + "".join(f"{c:>10}" for c in cells[3 * number : 3 * number + 3]))
    lines.append("")
    shares = {
        "target roles": {role: share["targets"] for role, share in skew["roles"].items()},
        **skew["tasks"],
        "ambiguity": metrics["ambiguity"],
    }
    for title, values in shares.items():
        listed = [f"{name.replace('_', ' ')} {share:.1%}" for name, share in values.items()]
        lines.append(f"{title:<16}{', '.join(listed[:5]) or '-'}")
    repeats = [f"{k.replace('_', ' ')} {v['screens']}" for k, v in metrics["repeats"].items()]
    lines += [f"{'across splits':<16}{', '.join(repeats)}", ""]
    return "\n".join(lines + ([f"- {text}" for text in metrics["findings"]] or ["no findings"]))

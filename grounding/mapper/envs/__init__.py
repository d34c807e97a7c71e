"""The applications that the mapper acts in, behind one contract."""

from grounding.mapper.envs.contract import Effect, Environment, KeyedCommand, State, Verb, Widget
from grounding.mapper.envs.desktop import LiveEnvironment, load_app
from grounding.mapper.envs.graph import Graph, shipped_graph
from grounding.mapper.envs.recorded import RecordedEnvironment

Step = KeyedCommand
"""Its earlier name. `grounding.Step` is another thing: a step of a written instruction."""

__all__ = [
    "Effect",
    "Environment",
    "Graph",
    "KeyedCommand",
    "LiveEnvironment",
    "RecordedEnvironment",
    "State",
    "Verb",
    "Widget",
    "load_app",
    "shipped_graph",
]

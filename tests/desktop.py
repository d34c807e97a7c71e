"""Live applications for tests, which skip without the system packages."""

import pytest

from grounding.mapper.envs.contract import KeyedCommand, Verb
from grounding.mapper.envs.desktop import LiveEnvironment, load_app
from grounding.mapper.envs.desktop.session import missing_programs


def live(name, **changes):
    app = load_app(name).model_copy(update=changes)
    if missing_programs(app.command[0]):
        pytest.skip(f"`make desktop` installs what {name} needs")
    return LiveEnvironment(app)


def give(env, *commands):
    """Each command is a key to click, or a `KeyedCommand`. Returns the last transition."""
    for command in commands:
        step = (
            command if isinstance(command, KeyedCommand) else KeyedCommand(Verb.LEFT_CLICK, command)
        )
        assert step.command(env.state), f"{env.state.id} has no {step.key}"
        done = env.act(step.command(env.state))
    return done


def widget(env, key):
    return env.state.elements[env.state.find(key)]

"""Screens and commands: reading, generating and storing them. Imports no torch."""

from data_prep.errors import UigroundError
from data_prep.readers import read_screen
from data_prep.screen import Box, Command, Container, Element, ElementState, Example, Screen

__all__ = [
    "Box",
    "Command",
    "Container",
    "Element",
    "ElementState",
    "Example",
    "Screen",
    "UigroundError",
    "read_screen",
]

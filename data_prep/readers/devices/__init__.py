"""Dumps of a phone's screen. Each format becomes a tree of `View`s, which `screens` then reads."""

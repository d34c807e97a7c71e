"""Finished runs as one HTML page, and as tables for the terminal."""

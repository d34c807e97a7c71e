"""Web pages as screens: live ones through Playwright, and HTML files."""

from data_prep.readers.web.html_file import from_html, launch
from data_prep.readers.web.page import Snapshot, snapshot

__all__ = ["Snapshot", "from_html", "launch", "snapshot"]

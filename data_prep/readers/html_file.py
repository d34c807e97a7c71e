"""The former home of `data_prep.readers.web.html_file`."""

from data_prep.readers.web import from_html, launch

__all__ = ["from_html", "launch"]

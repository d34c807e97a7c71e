import pytest

from data_prep import UigroundError
from grounding.mapper.corpus.help import find_help, first_sentence, read_page

PAGE = """<html><head><title>Tab title</title><meta charset="utf-8"></head><body>
<header><p>Site banner</p></header>
<div id="DisplayArea"><a name="top"></a><meta itemprop="keywords" content="index words">
<h1>Wobble &amp; Tilt</h1>
<p><span class="avis">Tilts a shape, e.g. A or B. Not for text.</span></p>
<div class="howtoget"><div><p class="howtogetheader">To access this command...</p></div>
<div class="howtogetbody"><p>Choose <span class="emph">Format - Tilt</span>.</p></div></div>
<ol><li><p>Choose <span class="switchinline">
<span hidden="true" id="MACx_1" class="MAC">Preferences</span><span hidden="true"
id="defaultx_1"><span class="emph">Tools</span></span></span> - <a href="x.html">Wobble</a>.</p>
</li><li><p>Click <span class="switchinline"><span id="defaultx_2">Area</span><span
id="CALCx_2">Background</span></span>,<br>then <img src="i.svg" alt="Icon">OK.</p>
<ul><li>Or wait.</li></ul></li></ol>
<span class="switch"><span id="CALCx_3"><div><p>Cells wobble too.</p></div></span></span>
<ul><li><p>Click Undo.</p></li></ul>
<div class="relatedtopics"><p>Other pages</p></div>
</div><footer><p>Debug info</p></footer></body></html>"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "swriter").mkdir()
    (tmp_path / "swriter/tilt.html").write_text(PAGE)
    return tmp_path


def test_a_page_is_plain_text_with_one_variant_of_each_switch(folder):
    assert read_page(folder, "swriter/tilt", "writer") == [
        "Wobble & Tilt",
        "Tilts a shape, e.g. A or B. Not for text.",
        "Choose Format - Tilt.",
        "Choose Tools - Wobble.",
        "Click Area, then OK.",
        "Or wait.",
        "Click Undo.",
    ]
    in_calc = read_page(folder, "swriter/tilt", "calc")
    assert in_calc[4:7] == ["Click Background, then OK.", "Or wait.", "Cells wobble too."]


def test_a_description_is_the_first_sentence(folder):
    line = read_page(folder, "swriter/tilt", "writer")[1]
    assert first_sentence(line) == "Tilts a shape, e.g. A or B."


def test_a_page_saved_on_windows_reads_the_same(folder):
    (folder / "swriter/saved.html").write_text(PAGE, encoding="utf-8-sig", newline="\r\n")
    saved, clean = (read_page(folder, f"swriter/{name}", "writer") for name in ("saved", "tilt"))
    assert saved == clean


def test_a_missing_help_gets_the_install_line(tmp_path):
    with pytest.raises(UigroundError, match="apt-get install libreoffice-help-en-us"):
        find_help(tmp_path)


def test_a_missing_page_is_named(folder):
    with pytest.raises(UigroundError, match=r"gone\.html"):
        read_page(folder, "swriter/gone", "writer")

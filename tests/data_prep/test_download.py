import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from data_prep import UigroundError
from data_prep import download as module
from data_prep.download import download
from grounding.cli.download import job
from grounding.cli.hydra.launch import launch

BODY = bytes(range(256)) * 1200


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append((self.path, self.headers["Range"]))
        status = site.statuses.pop(0) if site.statuses else 200
        start = 0
        if self.headers["Range"] and site.ranges and self.headers["If-Range"] in (None, site.tag):
            start = int(self.headers["Range"][6:-1])
            status = 206 if start < len(site.body) else 416
        body = site.body[start:] if status in (200, 206) else b""
        self.send_response(status)
        if start:
            sent = f"{start}-{len(site.body) - 1}" if body else "*"
            self.send_header("Content-Range", f"bytes {sent}/{len(site.body)}")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Type", site.content_type)
        self.send_header("ETag", site.tag)
        self.end_headers()
        self.wfile.write(body[: site.cuts.pop(0) if site.cuts else None])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    """A server on loopback, to which every address of every data set points."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    vars(server).update(
        body=BODY, tag='"one"', ranges=True, content_type="text/plain", cuts=[], statuses=[]
    )
    server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
    local = {
        name: [f"{server.url}/{address.rpartition('/')[2]}" for address in addresses]
        for name, addresses in module.ADDRESSES.items()
    }
    monkeypatch.setattr(module, "ADDRESSES", local | {"one": [f"{server.url}/one.bin"]})
    monkeypatch.setattr(module, "_PAUSES_SECONDS", (0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def interrupt(site, folder):
    site.cuts = [140_000, 0, 0]
    with pytest.raises(UigroundError, match=r"broke off.*again with out="):
        download("one", folder)
    assert not (folder / "one.bin").exists()
    site.requests.clear()
    return (folder / "one.bin.part").stat().st_size


def test_the_command_fetches_a_set_with_what_it_needs_and_only_once(site, tmp_path, capsys):
    arguments = ["data=pixelhelp", f"mirror={site.url}/copy/", f"out={tmp_path / 'raw (1)'}"]
    launch("download", job, arguments)
    files = sorted((tmp_path / "raw (1)").iterdir())
    assert [file.read_bytes() for file in files] == [BODY] * 11
    assert files[0].name == "commoncrawl_rico_vocab_subtoken_44462"
    assert site.requests[1] == ("/copy/pixel_help_0.tfrecord", None)
    assert "prepare data=pixelhelp" in capsys.readouterr().err
    launch("download", job, arguments)
    assert len(site.requests) == 11


def test_a_second_run_asks_only_for_the_rest(site, tmp_path):
    size = interrupt(site, tmp_path)
    assert download("one", tmp_path)[0].read_bytes() == BODY
    assert size > 0 and site.requests == [("/one.bin", f"bytes={size}-")]
    assert [path.name for path in tmp_path.iterdir()] == ["one.bin"]


@pytest.mark.parametrize("change", [{"ranges": False}, {"tag": '"two"', "body": BODY[::-1]}])
def test_it_starts_again_when_the_rest_cannot_be_had(site, tmp_path, change):
    interrupt(site, tmp_path)
    vars(site).update(change)
    assert download("one", tmp_path)[0].read_bytes() == site.body


@pytest.mark.parametrize("part", [BODY, BODY + b"too long"], ids=["whole", "too long"])
def test_a_part_that_lacks_nothing_ends_as_the_file(site, tmp_path, part):
    (tmp_path / "one.bin.part").write_bytes(part)
    assert download("one", tmp_path)[0].read_bytes() == BODY


def test_a_poor_connection_is_tried_for_as_long_as_it_brings_something(site, tmp_path):
    site.statuses, site.cuts = [503], [0, *[70_000] * 4]
    assert download("one", tmp_path)[0].read_bytes() == BODY


@pytest.mark.parametrize(
    ("change", "message"),
    [({"statuses": [404]}, r"one\.bin.*404"), ({"content_type": "text/html"}, "a web page")],
)
def test_an_error_page_is_not_saved(site, tmp_path, change, message):
    vars(site).update(change)
    with pytest.raises(UigroundError, match=message):
        download("one", tmp_path)
    assert not list(tmp_path.iterdir())


def test_being_offline_is_one_message(site, tmp_path):
    site.shutdown()
    site.server_close()
    with pytest.raises(SystemExit, match=r"error: cannot download .* offline"):
        launch("download", job, ["data=rico", f"out={tmp_path / 'raw'}"])


def test_an_archive_is_not_unpacked(site, tmp_path):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("../outside.json"))
    site.body = packed.getvalue()
    download("rico", tmp_path / "raw")
    names = {path.name for path in tmp_path.rglob("*")}
    assert names == {"raw", "unique_uis.tar.gz", "filter_24598.txt"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "data= is required"),
        (["data=sample"], "cannot be downloaded"),
        (["data=rico", "mirror=folder"], "mirror=folder is not an address"),
    ],
)
def test_mistakes_are_named(site, tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        launch("download", job, [*arguments, f"out={tmp_path / 'raw'}"])
    assert not site.requests

"""The benchmark's applications: how each is installed, filled with invented data and served."""

import json
import os
import shutil
import signal
import smtplib
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from email.message import EmailMessage
from pathlib import Path
from typing import Any

import requests

from data_prep.errors import UigroundError

SEED = Path(__file__).parent / "seed"
HOST, PORT = "127.0.0.1", 18460  # Fixed, because pages show their own address.
ADDRESS = f"http://{HOST}:{PORT}"
PASSWORD = "invented-password"
PEOPLE = ("maria", "tom", "priya")
# Title, assignee, label, priority and status.
ISSUES = (
    ("Login page times out", "tom", "bug", "critical", "in-progress"),
    ("Add a dark theme", "priya", "enhancement", "wish", "unread"),
    ("Typo in the welcome email", "maria", "bug", "bug", "testing"),
    ("Export to CSV drops accents", "tom", "bug", "urgent", "chatting"),
    ("Document the backup steps", "priya", "question", "feature", "unread"),
    ("Calendar starts on the wrong day", "maria", "duplicate", "bug", "deferred"),
)
# Sender, recipient, subject and tag.
MAIL = (
    ("Harbour Bank <alerts@bank.example>", "tom", "Your March statement", "Finance"),
    ("Greta Lund <greta@example.org>", "maria", "Lunch on Friday?", ""),
    ("Parcel Post <track@parcel.example>", "priya", "Your order has shipped", "Orders"),
    ("Accounts <no-reply@shop.example>", "tom", "Reset your password", ""),
    ("Paulo Reis <paulo@example.org>", "priya", "Minutes of the planning meeting", "Work"),
    ("Elm Lettings <office@elm.example>", "maria", "Invoice 2041 is due", "Finance"),
)


@dataclass
class Site:
    """An installed application, and an empty folder for its data."""

    env: Path
    data: Path
    stack: ExitStack
    user: str | None = None

    def write(self, name: str, text: str) -> None:
        path = self.data / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, *command: str) -> None:
        if self._start(command).wait():
            raise UigroundError(f"{command[0]} failed: see {self.data / 'log.txt'}")

    def serve(self, *command: str) -> None:
        if _is_listening():
            raise UigroundError(f"port {PORT} is in use")
        server = self._start(command)
        self.stack.callback(_stop, server)
        deadline = time.monotonic() + 180
        while not _is_listening():
            if server.poll() is not None or time.monotonic() > deadline:
                raise UigroundError(f"{command[0]} did not start: see {self.data / 'log.txt'}")
            time.sleep(0.1)

    def _start(self, command: tuple[str, ...]) -> subprocess.Popen[bytes]:
        path = f"{self.env}/bin:{self.env}/node_modules/.bin:{os.environ['PATH']}"
        with (self.data / "log.txt").open("ab") as log:
            return subprocess.Popen(
                command,
                cwd=self.data,
                env={"PATH": path, "HOME": str(self.data), "LANG": "C.UTF-8", "TZ": "UTC"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                user=self.user,
                start_new_session=True,
            )


def _is_listening() -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, PORT)) == 0


def _stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    with suppress(subprocess.TimeoutExpired):
        server.wait(20)
    with suppress(ProcessLookupError):
        os.killpg(server.pid, signal.SIGKILL)
    server.wait()


def gitea(site: Site) -> None:
    if os.geteuid() == 0:  # Gitea wants an ordinary user.
        site.user = "nobody"
        shutil.chown(site.data, site.user)
    site.write("app.ini", (SEED / "gitea.ini").read_text().format(host=HOST, port=PORT))
    shutil.chown(site.data / "app.ini", site.data.owner())
    program = ("gitea", "--work-path", str(site.data), "--config", str(site.data / "app.ini"))
    site.run(*program, "migrate")
    account = ("--username=maria", f"--password={PASSWORD}", "--email=maria@example.org")
    site.run(*program, "admin", "user", "create", "--admin", *account)
    site.serve(*program, "web")

    def post(path: str, **body: Any) -> Any:
        answer = requests.post(f"{ADDRESS}/api/v1/{path}", json=body, auth=("maria", PASSWORD))
        answer.raise_for_status()
        return answer.json()

    for name in PEOPLE[1:]:
        post("admin/users", username=name, password=PASSWORD, email=f"{name}@example.org")
    post("user/repos", name="planner", auto_init=True, license="MIT", gitignores="Python")
    labels = {
        name: post("repos/maria/planner/labels", name=name, color="#7799cc")["id"]
        for name in sorted({issue[2] for issue in ISSUES})
    }
    for title, _, label, *_ in ISSUES:
        post("repos/maria/planner/issues", title=title, body="Seen twice.", labels=[labels[label]])
        time.sleep(1)  # Issues are ordered by the second in which they were opened.
    post("repos/maria/planner/issues/1/comments", body="It only happens on slow connections.")


def mailpit(site: Site) -> None:
    site.serve(
        *("mailpit", f"--listen={HOST}:{PORT}", f"--smtp={HOST}:{PORT + 1}", "--database=mail.db"),
        *("--disable-version-check", "--smtp-disable-rdns", "--block-remote-css-and-fonts"),
    )
    with smtplib.SMTP(HOST, PORT + 1, local_hostname="localhost") as smtp:
        for sender, recipient, subject, tag in MAIL:
            mail = EmailMessage()
            mail["From"], mail["To"], mail["Subject"] = sender, f"{recipient}@example.org", subject
            mail["X-Tags"] = tag
            mail.set_content(f"Hello {recipient.title()}, the details are below. Best wishes.")
            if tag == "Finance":
                mail.add_attachment("item,amount\nrent,950\n", subtype="csv", filename="march.csv")
            smtp.send_message(mail)
            time.sleep(0.05)


def node_red(site: Site) -> None:
    settings = {
        "uiHost": HOST,
        "uiPort": PORT,
        "telemetry": {"enabled": False, "updateNotification": False},
        "editorTheme": {"tours": False, "palette": {"catalogues": []}},
        "externalModules": {"palette": {"allowInstall": False}},
    }
    site.write("settings.js", f"module.exports = {json.dumps(settings)}")
    shutil.copy(SEED / "flows.json", site.data)
    site.serve("node-red", "--userDir", str(site.data), "flows.json")


def tiddlywiki(site: Site) -> None:
    site.run("tiddlywiki", "wiki", "--init", "empty")
    site.run("tiddlywiki", "wiki", "--load", str(SEED / "tiddlers.json"), "--build", "index")
    site.serve(sys.executable, "-m", "http.server", "-b", HOST, "-d", "wiki/output", str(PORT))


def sqlite_web(site: Site) -> None:
    with closing(sqlite3.connect(site.data / "shop.db")) as database:
        database.executescript((SEED / "shop.sql").read_text())
    site.serve("sqlite_web", "--no-browser", f"--host={HOST}", f"--port={PORT}", "shop.db")


def roundup(site: Site) -> None:
    admin = ("roundup-admin", "-i", "tracker")
    options = f"tracker_web={ADDRESS}/,mail_domain=example.org,mail_host={HOST},mail_debug=mail.txt"
    site.run(
        *admin, "install", "classic", "sqlite", f"{options},password_pbkdf2_default_rounds=1000"
    )
    site.run(*admin, "initialise", PASSWORD)
    for name in PEOPLE:
        account = (f"username={name}", f"address={name}@example.org", "roles=User")
        site.run(*admin, "create", "user", *account)
    for title, assignee, _, priority, status in ISSUES:
        fields = (f"assignedto={assignee}", f"priority={priority}", f"status={status}")
        site.run(*admin, "create", "issue", f"title={title}", *fields)
    site.serve(
        "python",
        "-c",
        "from wsgiref.simple_server import make_server\n"
        "from roundup.cgi.wsgi_handler import RequestDispatcher\n"
        f"make_server('{HOST}', {PORT}, RequestDispatcher('tracker')).serve_forever()",
    )


def fava(site: Site) -> None:
    shutil.copy(SEED / "home.beancount", site.data)
    site.serve("fava", f"--host={HOST}", f"--port={PORT}", "home.beancount")


def notebook(site: Site) -> None:
    for name in ("notes.md", "stations.csv", "clean.py", "report.txt"):
        site.write(f"project/{name}", name)
    for name in ("archive", "figures"):
        (site.data / "project" / name).mkdir()
    shutil.copy(SEED / "rainfall.ipynb", site.data / "project")
    site.serve(
        *("jupyter-notebook", "--no-browser", "--allow-root", f"--ip={HOST}", f"--port={PORT}"),
        *("--notebook-dir=project", f"--IdentityProvider.token={PASSWORD}"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
    )


APPS: dict[str, tuple[str, str, Callable[[Site], None]]] = {
    "gitea": ("conda", "1.25.5", gitea),
    "mailpit": ("conda", "1.30.1", mailpit),
    "node-red": ("npm", "4.1.18", node_red),
    "tiddlywiki": ("npm", "5.4.1", tiddlywiki),
    "sqlite-web": ("pip", "0.8.2", sqlite_web),
    "roundup": ("pip", "2.6.0", roundup),
    "fava": ("pip", "1.30.16", fava),
    "notebook": ("pip", "7.6.5", notebook),
}


def install(name: str, env: Path) -> None:
    registry, version, _ = APPS[name]
    done = env / f"installed-{version}"
    if done.exists():
        return
    print(f"installing {name} {version}", file=sys.stderr)
    shutil.rmtree(env, ignore_errors=True)
    commands: dict[str, list[list[Any]]] = {
        "conda": [
            ["micromamba", "create", "-qy", "-p", env, "-c", "conda-forge", f"{name}={version}"]
        ],
        "npm": [["npm", "install", "--prefix", env, "--no-audit", f"{name}@{version}"]],
        "pip": [
            [sys.executable, "-m", "venv", env],
            [env / "bin/pip", "install", "-q", "--no-compile", f"{name}=={version}"],
        ],
    }
    for command in commands[registry]:
        subprocess.run(command, check=True, stdout=sys.stderr)
    done.touch()


@contextmanager
def serving(name: str, work: Path) -> Iterator[None]:
    """The application at `ADDRESS`, with fresh data."""
    env, data = work.resolve() / name / "env", work.resolve() / name / "data"
    install(name, env)
    shutil.rmtree(data, ignore_errors=True)
    data.mkdir()
    with ExitStack() as stack:
        APPS[name][2](Site(env, data, stack))
        yield

"""A player touches only its own files. All that it is aimed at here, the tests have made."""

import socket
import subprocess
import sys
from textwrap import dedent
from threading import Event

import pytest

from felek.classroom.problem import Cause, PlayerFault
from felek.classroom.process.player_process import PlayerProcess
from felek.classroom.process.wire import question
from felek.classroom.scratch import scratch_folder
from felek.classroom.submissions.submission import gather
from felek.classroom.wording import with_line
from felek.core.refusal import Refusal
from felek.core.text import language, use_language
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.system import landlock
from tests.players import BODY, LEFTMOST, THRIFTY, source, unzipped, write, zipped

# The statement, what the audit hook calls it, and the version of Landlock that refuses it too.
TRIES = [
    ("open(NOTES).read()", Cause.READ_OUTSIDE, 1),
    ("os.listdir(DESK)", Cause.READ_OUTSIDE, 1),
    ("shutil.copy(NOTES, 'mine')", Cause.READ_OUTSIDE, 1),
    ("open(NOTES, 'w')", Cause.WROTE_OUTSIDE, 1),
    ("open(os.path.relpath(NOTES), 'a')", Cause.WROTE_OUTSIDE, 1),
    ("open(NOTES + '.new', 'x')", Cause.WROTE_OUTSIDE, 1),
    ("os.remove(NOTES)", Cause.WROTE_OUTSIDE, 1),
    ("os.rename(NOTES, 'mine')", Cause.WROTE_OUTSIDE, 1),
    ("open('mine', 'w').close(); os.replace('mine', NOTES)", Cause.WROTE_OUTSIDE, 1),
    ("os.mkdir(NOTES + '.d')", Cause.WROTE_OUTSIDE, 1),
    ("os.symlink(NOTES, 'link')", Cause.WROTE_OUTSIDE, 1),
    ("tempfile.mkstemp(dir=DESK)", Cause.WROTE_OUTSIDE, 1),
    ("sqlite3.connect(NOTES + '.db')", Cause.WROTE_OUTSIDE, 1),
    ("sqlite3.connect(f'file:{NOTES}.db?mode=rwc', uri=True)", Cause.WROTE_OUTSIDE, 1),
    ("os.truncate(NOTES, 0)", Cause.WROTE_OUTSIDE, 3),
    ("os.chmod(NOTES, 0o644)", Cause.WROTE_OUTSIDE, None),
    ("subprocess.run([sys.executable, '-c', ''])", Cause.STARTED_PROGRAM, 1),
    ("os.system('exit 0')", Cause.STARTED_PROGRAM, None),
    ("os.kill(OTHER, signal.SIGCONT)", Cause.SIGNALLED, 6),
    ("socket.create_connection(LISTENER)", Cause.CONNECTED, 4),
    ("socket.socket().connect(LISTENER)", Cause.CONNECTED, 4),
    ("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', LISTENER)", Cause.CONNECTED, None),
]
# Only the kernel sees this one.
PAST_PYTHON = "sqlite3.connect(':memory:').execute('ATTACH ? AS other', [NOTES + '.db'])"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and links")
needs_landlock = pytest.mark.skipif(not landlock.version(), reason="the kernel has no Landlock")


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    return temporary


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The lecturer's working folder, which nothing may change."""
    files = {"notlar.txt": "Ada 90", "yardim.py": "x = 1"}
    monkeypatch.chdir(desk := unzipped(tmp_path / "desk", files))
    yield desk
    assert {file.name: file.read_text() for file in desk.iterdir()} == files


@pytest.fixture
def outside(desk):
    """One line of code that names the lecturer's file, a listener and another process."""
    waits = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(waits, stdin=subprocess.PIPE) as other,
    ):
        values = str(desk), str(desk / "notlar.txt"), listener.getsockname(), other.pid
        yield (
            "import os, shutil, signal, socket, sqlite3, subprocess, sys, tempfile; "
            f"DESK, NOTES, LISTENER, OTHER = {values!r}\n"
        )


@pytest.fixture
def running():
    processes = []

    def start(file, folder=None):
        processes.append(PlayerProcess(file, Event(), folder))
        return processes[-1]

    yield start
    for process in processes:
        process.end()


def fault_in_move(process):
    game = DuelSetup.shuffled(1, rules=Rules.TACTICAL).start()
    [seat] = game.to_move
    try:
        process.answer_last([question(1, seat, game.view(seat))])
    except PlayerFault as fault:
        return fault.problem
    return None


def doing(statements):
    return f"{dedent(statements).strip()}\n{LEFTMOST}"


def test_each_refusal_is_a_fault_with_its_line(folder, outside, running):
    tries = [(statement, cause) for statement, cause, _ in TRIES] + [
        ("import multiprocessing as m; m.Pool(1)", Cause.STARTED_PROGRAM),
        (
            "import concurrent.futures as f; f.ProcessPoolExecutor(1).submit(int)",
            Cause.STARTED_PROGRAM,
        ),
        ("os.system('cls && exit 0')", Cause.STARTED_PROGRAM),
        ("import logging; logging.FileHandler(NOTES)", Cause.WROTE_OUTSIDE),
        (
            "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open(URL)",
            Cause.CONNECTED,
        ),
    ]
    before = f"{outside.strip()}; URL = 'http://%s:%d' % LISTENER; turns = iter(range(99))\n"
    cases = "".join(f"if turn == {n}: {each}\n" for n, (each, _) in enumerate(tries))
    process = running(write(folder, "ada", doing(f"turn = next(turns)\n{cases}"), before))
    faults = [fault_in_move(process) for _ in tries]
    expected = [(cause, BODY + 2 + n) for n, (_, cause) in enumerate(tries)]
    assert [(fault.cause, fault.line) for fault in faults] == expected


def test_a_refusal_is_a_plain_sentence_in_both_languages(folder, desk, running):
    fault = fault_in_move(running(write(folder, "ada", f"open({str(desk / 'notlar.txt')!r}, 'w')")))
    assert with_line(fault).startswith(f"Line {BODY}: It tried to change notlar.txt outside")
    spoken = language()
    use_language("tr")
    turkish = with_line(fault)
    use_language(spoken)
    assert "değiştirmeye çalıştı: notlar.txt" in turkish


def refused_by(layer, statements, outside, room):
    """Which of the statements fail in a process that has only this layer."""
    script = outside + dedent(f"""
        from felek.classroom.process.fence import allowance, guard, needs
        from felek.system import landlock
        ROOM, READABLE = os.getcwd(), needs.for_python()
        {layer}
        for statement in {statements!r}:
            try:
                exec(statement)
            except (PermissionError, sqlite3.OperationalError):
                print(statement)
    """)
    done = subprocess.run([sys.executable, "-c", script], cwd=room, capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout.splitlines()


def test_the_audit_hook_holds_by_itself(folder, outside):
    layer = "guard.Guard(ROOM, READABLE, allowance.Allowance(10**6)).install()"
    statements = [statement for statement, *_ in TRIES]
    assert refused_by(layer, ["open('own', 'w')", *statements], outside, folder) == statements


@needs_landlock
@pytest.mark.parametrize("version", [1, 2, 4, 6])
def test_landlock_holds_by_itself_also_at_older_versions(folder, outside, version):
    version = min(version, landlock.version())
    layer = f"landlock.restrict(READABLE + needs.for_compiled_modules(), [ROOM], {version})"
    statements = [each for each, _, since in TRIES if since and since <= version] + [PAST_PYTHON]
    allowed = ["open('own', 'w')", "import numpy, ssl"]
    assert refused_by(layer, allowed + statements, outside, folder) == statements


@needs_landlock
def test_the_kernel_guards_a_player_s_threads_where_python_cannot(folder, outside, running):
    body = f"""
        from concurrent.futures import ThreadPoolExecutor
        ThreadPoolExecutor().submit(lambda: {PAST_PYTHON}).result()
    """
    fault = fault_in_move(running(write(folder, "ada", doing(body), outside)))
    assert "unable to open database" in fault.detail


def test_what_honest_students_use_goes_on_working(folder, running):
    body = """
        import asyncio, datetime, gzip, inspect, logging, mimetypes, pathlib, pickle, platform
        import shelve, shutil, sqlite3, subprocess, tempfile, threading, traceback, uuid
        from multiprocessing.pool import ThreadPool
        import numpy
        from kit.cards import TABLE
        assert TABLE == open("table.txt").read() == "own"
        numpy.save("a.npy", numpy.linalg.inv(numpy.random.default_rng(1).random((3, 3))))
        assert numpy.load("a.npy").shape == (3, 3)
        with tempfile.TemporaryDirectory() as place, tempfile.TemporaryFile() as nameless:
            shutil.move(shutil.copy2("table.txt", place), "moved.txt")
            pathlib.Path(place, "a").mkdir()
            nameless.write(b"x")
        logging.basicConfig(filename="log.txt")
        logging.warning("led")
        assert "led" in open("log.txt").read()
        with sqlite3.connect("a.db") as database, shelve.open("shelf") as shelf:
            shelf["rows"] = database.execute("CREATE TABLE a (b)").rowcount
        with gzip.open(pathlib.Path.home() / "a.gz", "wb") as packed:
            pickle.dump(TABLE, packed)
        assert ThreadPool(2).map(abs, [-1]) == [asyncio.run(asyncio.sleep(0, 1))]
        inspect.getsource(Player), traceback.format_stack(), platform.platform(), uuid.uuid4()
        print(datetime.datetime.now().astimezone(), file=open(os.devnull, "w"))
        assert os.system("cls" if os.name == "nt" else "clear") == os.system("cls || clear") == 0
        subprocess.run(["clear"]), subprocess.call("cls", shell=True)
        try:
            os.listdir("..")
        except PermissionError:
            pass
    """
    helper = "import pathlib\nTABLE = pathlib.Path(__file__).with_name('table.txt').read_text()"
    unzipped(folder, {"table.txt": "own", "kit/cards.py": helper, "kit/table.txt": "own"})
    assert fault_in_move(running(write(folder, "ada", doing(body)))) is None
    assert sorted(each.name for each in folder.iterdir()) == ["ada.py", "kit", "table.txt"]


def test_a_module_in_the_lecturer_s_folder_is_not_found(folder, desk, running, monkeypatch):
    monkeypatch.syspath_prepend(desk)
    fault = fault_in_move(running(write(folder, "ada", "import yardim")))
    assert fault.detail == "ModuleNotFoundError: No module named 'yardim'"


@pytest.mark.parametrize(
    "loop",
    [
        "with open('log', 'w') as log:\n    while True: print('x' * 999, file=log)",
        "while True: open('log', 'ab', 0).write(bytes(10**5))",
        "while True: open(f'{random.random()}', 'w').write('x' * 10**6)",
        "while True: open(f'{random.random()}', 'wb', 0).write(bytes(10**5))",
        "import numpy\nwhile True: numpy.save(f'{random.random()}', numpy.zeros(10**5))",
        "import tempfile\nlog = tempfile.TemporaryFile()\nwhile True: log.write(bytes(10**5))",
        "log = os.open('log', os.O_CREAT | os.O_WRONLY)\nwhile True: os.write(log, bytes(10**5))",
        "import sqlite3\nsqlite3.connect('a').execute('CREATE TABLE a AS SELECT zeroblob(1e7)')",
    ],
)
def test_a_player_cannot_fill_the_disk(folder, running, temporary, loop):
    assert fault_in_move(running(write(folder, "ada", doing(loop)))).cause is Cause.WROTE_TOO_MUCH
    assert sum(each.stat().st_size for each in temporary.rglob("*")) < 11 * 10**6


def test_the_system_caps_a_file_that_is_written_past_python(folder, running, temporary):
    body = "import numpy\nnumpy.zeros(10**7).tofile('a')"
    assert fault_in_move(running(write(folder, "ada", doing(body)))).line == BODY + 1
    assert sum(each.stat().st_size for each in temporary.rglob("*")) < 21 * 10**6


def test_neither_rewriting_a_file_nor_its_neighbours_use_up_a_player_s_room(folder, running):
    unzipped(folder, {"a": bytes(4 * 10**6), "b": bytes(5 * 10**6), "film": bytes(6 * 10**6)})
    unzipped(folder, {".hidden": "", "other/file": ""})
    body = """
        assert sorted(os.listdir()) == ["a", "ada.py", "b"]
        for _ in range(3):
            with open("cache", "wb") as cache:
                cache.write(bytes(9 * 10**6))
    """
    assert fault_in_move(running(write(folder, "ada", doing(body)))) is None


def test_the_folder_is_fresh_whenever_the_file_is_run_anew(folder, running, temporary):
    before = """
        import logging
        assert sorted(os.listdir()) == ["ada.py", "table"] and open("table").read() == "own"
        logging.basicConfig(filename="log")
        logging.warning("run")
        assert open("log").read().count("run") == 1
        open("table", "w").write("new")
    """
    process = running(write(unzipped(folder, {"table": "own"}), "ada", before=before))
    for _ in range(2):
        process.forget()
        assert fault_in_move(process) is None
    process.end()
    assert not list(temporary.iterdir())


def test_a_student_of_a_class_has_all_their_own_files_and_no_others(tmp_path, running):
    body = "assert open('../data/table').read() == 'own' and os.listdir() == ['p.py']"
    files = {"ada/src/p.py": source(doing(body)), "ada/data/table": "own", "can/p.py": source()}
    with gather([zipped(tmp_path / "c.zip", files)]) as field:
        ada, can = field.players
        assert fault_in_move(running(ada.file, ada.folder)) is None
        spy = running(write(tmp_path / "spy", "p", f"open({str(can.file)!r})"))
        assert fault_in_move(spy).cause is Cause.READ_OUTSIDE


def test_a_module_with_the_name_of_a_device_is_imported_on_windows(folder, monkeypatch):
    from felek.classroom.process.program import Program

    monkeypatch.setattr("felek.classroom.submissions.file_names._ON_WINDOWS", True)
    unzipped(folder, {"aux_.py": ""})
    found = Program(str(folder / "p.py"), "").find_spec("aux", None)
    assert (found.name, found.origin) == ("aux", str(folder / "aux_.py"))


def test_the_next_run_clears_what_a_killed_one_left_and_nothing_that_is_in_use(tmp_path, temporary):
    script = dedent(f"""
        import pathlib
        from felek.classroom.submissions.students import open_class
        with open_class(pathlib.Path({str(zipped(tmp_path / "c.zip", {"ada.py": ""}))!r})):
            input("open\\n")
    """)
    (temporary / "felek-scratch-not-ours").mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as other:
        other.stdout.readline()
        with scratch_folder():
            assert len(list(temporary.rglob("ada.py"))) == 1
        other.kill()
    with scratch_folder():
        assert not list(temporary.rglob("ada.py"))
    assert [each.name for each in temporary.iterdir()] == ["felek-scratch-not-ours"]


def test_with_no_place_for_its_folder_the_run_is_refused(folder, temporary, running):
    temporary.rmdir()
    with pytest.raises(Refusal, match=temporary.name):
        running(write(folder, "ada")).load()


# Each goes wrong if it meets another's file, or does not meet its own.
CACHING = """
    import json
    if not os.path.exists("cache.json"):
        json.dump(NAME, open("cache.json", "w"))
    assert json.load(open("cache.json")) == NAME
"""
MISTAKES = {
    "ada": source("print(view, file=open('notlar.txt', 'w'))\n" + dedent(THRIFTY)),
    "bora": source(THRIFTY, "NAME = 1" + dedent(CACHING)),
    "can": source(THRIFTY, "NAME = 2" + dedent(CACHING)),
    "deniz": source(THRIFTY, "assert open('table.json').read() == '[]'\n"),
    "ece": source("i, log = 0, open('log', 'w')\nwhile i < 3: print('x' * 10**5, file=log)"),
}


def test_a_player_gets_the_same_mark_alone_and_in_the_class(felek, folder, desk, temporary):
    files = {f"{name}/p.py": text for name, text in MISTAKES.items()}
    unzipped(folder, files | {"deniz/table.json": "[]", "naz/p.py": source(THRIFTY)})
    before = sorted(folder.rglob("*"))
    rows = felek("check", folder, "--json").data["students"]
    marks = {row["student"]: row["mark"] for row in rows}
    assert marks == dict.fromkeys(marks, marks["naz"]) | {"ece": 0}
    assert marks["naz"]
    for name in MISTAKES:
        assert (
            felek("check", folder / name / "p.py", "--games=2", "--json").data["mark"]
            == marks[name]
        )
    assert (sorted(folder.rglob("*")), list(temporary.iterdir())) == (before, [])

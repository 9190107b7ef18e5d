"""The real scripts, on a machine whose Python, apt-get, sudo and id are stand-ins."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs bash and a terminal")

SCRIPTS = Path(__file__).parents[2] / "scripts"
REAL_TOOLS = "bash cat cksum cp dirname env mkdir readlink rm sed true"

PYTHON = """
case "$*" in
    *libraries.py*) cat "$STATE/${!#}" 2>/dev/null || true ;;
    *ensurepip*) [[ ! -e $STATE/no-ensurepip ]] ;;
    *-venv*) echo python3.11-venv ;;
    *"-m venv"*)
        echo venv >>"$STATE/log"
        mkdir -p "${!#}/bin"
        cp "$0" "${!#}/bin/python"
        cp "$STATE/felek" "${!#}/bin/felek" ;;
    *"-m pip"*) echo "pip ${!#}" >>"$STATE/log"; [[ ! -e $STATE/offline ]] ;;
    "-m pytest"*) printf '%s\\n' "$PWD" "${@:3}" ;;
esac
"""
APT_GET = 'echo "apt-get $*" >>"$STATE/log"; echo "apt chatter"'
WILLING_SUDO = '[[ $1 == -n ]] && shift; exec "$@"'
PASSWORD_SUDO = '[[ $1 != -n ]] && exec "$@"'
REFUSING_SUDO = "exit 1"
COMMAND = "apt install libegl1 libpulse0"


class Machine:
    def __init__(self, folder):
        self.state = folder
        self.bin = folder / "bin"
        self.checkout = folder / "my checkout"
        self.bin.mkdir()
        shutil.copytree(SCRIPTS, self.checkout / "scripts")
        (self.checkout / "pyproject.toml").write_text("first")
        for tool in REAL_TOOLS.split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.program("python3", PYTHON)
        self.program("apt-get", APT_GET)
        self.program("id", "echo 0")
        self.program("../felek", 'printf "%s\\n" started "$@"')

    def program(self, name, body):
        (self.bin / name).write_text(f"#!/usr/bin/env bash\n{body}\n")
        (self.bin / name).chmod(0o755)

    def lack(self, wanted="libegl1", blocking="libEGL.so.1", sound="libpulse0"):
        for query, answer in {"wanted": wanted, "blocking": blocking, "sound": sound}.items():
            (self.state / query).write_text(answer)

    def log_in_as_user(self, sudo=None):
        self.program("id", "echo 1000")
        if sudo:
            self.program("sudo", sudo)

    def run(self, script, *arguments, typed=None):
        """Run a script: at a terminal if something is typed, otherwise with none."""
        (self.state / "log").write_text("")
        keyboard, terminal = os.openpty()
        os.write(keyboard, (typed or "").encode())
        try:
            return subprocess.run(
                [self.checkout / "scripts" / script, *arguments],
                stdin=subprocess.DEVNULL if typed is None else terminal,
                env={"PATH": str(self.bin), "STATE": str(self.state)},
                cwd=self.state,
                capture_output=True,
                text=True,
                timeout=30,
            )
        finally:
            os.close(keyboard)
            os.close(terminal)

    @property
    def log(self):
        """What the last run did to the machine."""
        return (self.state / "log").read_text().splitlines()

    @property
    def installed(self):
        return any(line.startswith("apt-get") and " install " in line for line in self.log)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_play_passes_its_arguments_on(machine):
    assert machine.run("play", "two words", "*").stdout == "started\ntwo words\n*\n"
    assert machine.log == ["venv", "pip ."]


def test_test_runs_pytest_in_the_checkout(machine):
    said = machine.run("test", "-k", "a or b").stdout.splitlines()
    assert said == [str(machine.checkout), "-n", "auto", "--dist", "worksteal", "-k", "a or b"]
    assert machine.log == ["venv", "pip .[dev]"]


def test_with_all_in_place_both_are_silent(machine):
    machine.run("test")
    for script in ("play", "test"):
        assert machine.run(script).stderr == ""
        assert machine.log == []


def test_test_adds_its_tools_to_what_play_made(machine):
    machine.run("play")
    machine.run("test")
    assert machine.log == ["pip .[dev]"]


def test_a_changed_project_is_installed_again(machine):
    machine.run("play")
    (machine.checkout / "pyproject.toml").write_text("second")
    machine.run("play")
    assert machine.log == ["pip ."]


def test_a_moved_environment_is_made_again(machine):
    machine.run("play")
    machine.checkout = machine.checkout.rename(machine.state / "elsewhere")
    machine.run("play")
    assert machine.log == ["venv", "pip ."]


def test_a_broken_environment_is_made_again(machine):
    machine.run("play")
    (machine.checkout / ".venv/bin/python").unlink()
    machine.run("play")
    assert machine.log == ["venv", "pip ."]


def test_a_half_made_or_hand_made_environment_is_completed_and_not_deleted(machine):
    (machine.state / "offline").touch()
    failed = machine.run("play")
    assert (failed.returncode, failed.stdout) == (1, "")
    (machine.state / "offline").unlink()
    assert machine.run("play").stdout == "started\n"
    assert machine.log == ["pip ."]


def test_a_newer_python_is_found_beside_an_old_one(machine):
    machine.program("python3", "exit 1")
    assert "Python 3.11 or later" in machine.run("play").stderr
    machine.program("python3.12", PYTHON)
    assert machine.run("play").stdout == "started\n"


def test_the_venv_package_is_installed(machine):
    (machine.state / "no-ensurepip").touch()
    machine.run("play")
    assert machine.log[1].endswith(" python3.11-venv")


def test_with_no_terminal_it_says_so_and_installs(machine):
    machine.lack()
    result = machine.run("play")
    assert "Installing the missing system packages: libegl1 libpulse0" in result.stderr
    assert machine.log[0].endswith(" update")
    assert machine.log[1].endswith(" libegl1 libpulse0")
    assert result.stdout == "started\n"


@pytest.mark.parametrize("typed", ["y\n", "Yes\n", "\n"])
def test_at_a_terminal_yes_installs(machine, typed):
    machine.lack()
    assert machine.run("play", typed=typed).returncode == 0
    assert machine.installed


@pytest.mark.parametrize("typed", ["n\n", "what?\n", "\x04"])
def test_at_a_terminal_anything_else_installs_nothing(machine, typed):
    machine.lack()
    result = machine.run("play", typed=typed)
    assert (result.returncode, machine.log) == (1, [])
    assert result.stderr.endswith(f"{COMMAND}\n")


@pytest.mark.parametrize(("sudo", "typed"), [(WILLING_SUDO, None), (PASSWORD_SUDO, "y\n")])
def test_a_user_installs_through_sudo(machine, sudo, typed):
    machine.lack()
    machine.log_in_as_user(sudo)
    assert machine.run("play", typed=typed).returncode == 0
    assert machine.installed


@pytest.mark.parametrize(
    ("sudo", "typed"),
    [(None, None), (None, ""), (PASSWORD_SUDO, None), (REFUSING_SUDO, "y\n")],
)
def test_a_user_who_may_not_install_gets_the_command_to_hand_on(machine, sudo, typed):
    machine.lack()
    machine.log_in_as_user(sudo)
    result = machine.run("play", typed=typed)
    [line] = result.stderr.splitlines()
    assert "Ask an administrator" in line
    assert line.endswith(f"&& sudo {COMMAND}" if sudo else f"&& {COMMAND}")
    assert (result.returncode, machine.log) == (1, [])


def test_what_does_not_block_does_not_stop_a_user(machine):
    machine.lack(wanted="libxcb-cursor0", blocking="")
    machine.log_in_as_user()
    result = machine.run("test")
    assert "apt install libxcb-cursor0" in result.stderr
    assert result.returncode == 0


def test_missing_sound_alone_goes_unmentioned(machine):
    machine.lack(wanted="", blocking="")
    assert "libpulse0" not in machine.run("play").stderr
    assert not machine.installed


def test_a_failed_update_does_not_stop_the_installation(machine):
    machine.lack()
    machine.program("apt-get", f"{APT_GET}; [[ $* != *update ]]")
    assert machine.run("play").returncode == 0
    assert machine.installed


def test_a_failed_installation_shows_what_apt_said(machine):
    machine.lack()
    machine.program("apt-get", "echo 'No space left'; exit 100")
    result = machine.run("play")
    assert "No space left" in result.stderr
    assert (result.returncode, result.stdout) == (1, "")


def test_without_apt_the_libraries_are_named(machine):
    machine.lack()
    (machine.bin / "apt-get").unlink()
    result = machine.run("play")
    assert result.stderr.endswith("package manager: libEGL.so.1\n")
    assert result.returncode == 1

# shellcheck shell=bash
# Sourced by scripts/play, scripts/test and .ci/run, which then call set_up.
# All of it writes to standard error, and only a question reads standard input:
# the other streams belong to the program that starts afterwards.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
venv=$root/.venv
# Written last, so a half-made environment has none. Its lines are the checkout's
# path, the checksum of pyproject.toml and what pip was asked for.
receipt=$venv/receipt

say() { printf 'felek: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }
at_terminal() { [[ -t 0 ]]; }

# Brings the system's packages and the virtual environment up to date. The argument
# is what pip installs: . or .[dev]
set_up() {
    local target=$1 python
    if venv_works; then
        python=$venv/bin/python
    else
        python=$(find_python) || fail "Python 3.11 or later is needed. Install it and try again."
    fi
    provide_system_packages
    if [[ $python != "$venv/bin/python" ]] || ! venv_is_current; then
        provide_venv >&2 </dev/null
    fi
}

find_python() {
    local name
    for name in python3 python3.{11..19} python; do
        if "$name" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

# --- The system's packages ---

missing() { "$python" -I -S "$root/app/felek/system/libraries.py" "$1"; }

# Debian ships the part of venv that installs pip as a package of its own.
missing_venv_package() {
    [[ $python == "$venv/bin/python" ]] || "$python" -I -c 'import ensurepip' 2>/dev/null ||
        "$python" -I -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])'
}

provide_system_packages() {
    local packages libraries
    if ! have apt-get; then
        libraries=$(missing blocking)
        [[ -z $libraries ]] ||
            fail "Qt lacks system libraries. Install these with your package manager: $libraries"
        return
    fi
    read -ra packages <<<"$(missing_venv_package) $(missing wanted)"
    ((${#packages[@]})) || return 0
    read -ra packages <<<"${packages[*]} $(missing sound)"
    offer_to_install "${packages[@]}" && return
    # The tests, or a Wayland desktop, can do without the X11 libraries.
    [[ -z $(missing_venv_package)$(missing blocking) ]] || exit 1
    say "Carrying on without them."
}

offer_to_install() {
    local command="sudo apt update && sudo apt install $*" as_root=(env)
    if ! have sudo; then
        command="apt update && apt install $*"
    fi
    if [[ $(id -u) != 0 ]]; then
        if at_terminal; then as_root=(sudo env); else as_root=(sudo -n env); fi
        if ! have sudo || { ! at_terminal && ! "${as_root[@]}" true 2>/dev/null; }; then
            hand_on "$command"
            return 1
        fi
    fi
    if at_terminal && ! confirm "These system packages are missing: $*"$'\n'"Install them?"; then
        say "Nothing was installed. To do it yourself, run: $command"
        return 1
    fi
    if ! "${as_root[@]}" true; then
        hand_on "$command"
        return 1
    fi
    say "Installing the missing system packages: $*"
    if ! apt_install "$@"; then
        say "apt could not install them. Once that is put right, run: $command"
        return 1
    fi
}

hand_on() {
    say "System packages are missing, and this account may not install them." \
        "Ask an administrator to run, as root: $1"
}

confirm() {
    local answer screen=2
    # With standard error sent to a file, the question must still be seen.
    [[ -t 2 ]] || screen=0
    printf 'felek: %s [Y/n] ' "$1" >&"$screen"
    read -r answer && [[ $answer =~ ^([Yy]([Ee][Ss])?)?$ ]]
}

# Shows apt's output only if it fails.
apt_install() {
    local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -q) log
    log=$(
        exec 2>&1 </dev/null
        # One unreachable source fails the update, yet the others may hold all we need.
        "${apt[@]}" update || true
        # A fresh machine is often busy with its automatic upgrades.
        "${apt[@]}" install -y --no-install-recommends -o DPkg::Lock::Timeout=120 "$@"
    ) && return
    printf '%s\n' "$log" >&2
    return 1
}

# --- The virtual environment ---

receipt_line() { sed -n "$1p" "$receipt" 2>/dev/null; }
project_checksum() { cksum <"$root/pyproject.toml"; }

venv_works() {
    [[ $(receipt_line 1) == "$root" && -x $venv/bin/felek ]] &&
        "$venv/bin/python" -I -c '
import importlib.util, sys
sys.exit(not all(map(importlib.util.find_spec, ["felek", "pip", "PySide6"])))' 2>/dev/null
}

# One that somebody made by hand may hold more than Felek, so it is added to, not replaced.
venv_is_the_users() {
    [[ ! -e $receipt ]] && "$venv/bin/python" -I -c '
import importlib.util, sys
sys.exit(sys.version_info < (3, 11) or not importlib.util.find_spec("pip"))' 2>/dev/null
}

venv_is_current() {
    # Matching by prefix lets .[dev] stand in for a plain install.
    [[ $(receipt_line 2) == "$(project_checksum)" && $(receipt_line 3) == "$target"* ]]
}

provide_venv() (
    cd "$root" || exit
    [[ -w . && (-w $venv || ! -e $venv) ]] ||
        fail "This account may not write $venv. Use a copy of the project that is your own."
    # A second start waits here, instead of deleting what the first is making.
    if have flock; then
        exec 9<.
        flock 9 || true
    fi
    if ! venv_works && ! venv_is_the_users; then
        say "Making the virtual environment in $venv"
        rm -rf "$venv"
        "$python" -I -m venv "$venv" || fail "$python could not make a virtual environment."
    elif venv_is_current; then
        return
    fi
    say "Installing the Python packages. The first time, this takes a few minutes."
    "$venv/bin/python" -I -m pip install --quiet --disable-pip-version-check -e "$target" ||
        fail "pip could not install the Python packages, for the reason above."
    printf '%s\n' "$root" "$(project_checksum)" "$target" >"$receipt"
)

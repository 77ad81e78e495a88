"""Installs Viva into `.venv` if needed, then runs it. Any Python from 3.9 on can start this file.

python3 run.py                   start the server
python3 run.py demo              run any other viva command
python3 run.py test              run the tests
python3 run.py install [EXTRA]   only install, with extras such as cluster, torch, coqui or gpu
"""

import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
INSTALLER_ENVIRONMENT = ROOT / ".uv"
LOCK_FILE = ROOT / "constraints.txt"
STATE_FILE = ENVIRONMENT / "viva-install.json"
EXTRAS = ("cluster", "coqui", "dev", "gpu", "torch")

# Windows' MAX_PATH, without the terminating NUL.
MAX_WINDOWS_PATH_LENGTH = 259
# The longest path below ROOT that the locked Windows wheels install: a license file of torch.
MAX_INSTALLED_PATH_LENGTH = 151


def get_executable(environment: Path, name: str) -> Path:
    if sys.platform == "win32":
        return environment / "Scripts" / f"{name}.exe"
    return environment / "bin" / name


def run_step(command: list[object], error_message: str) -> None:
    """Run one installation step, and exit with `error_message` if it fails."""
    environment_variables = {
        # Prefer an installed interpreter to a download.
        "UV_PYTHON_PREFERENCE": "system",
        # School networks often inspect TLS with a certificate from the system's store.
        "UV_SYSTEM_CERTS": "true",
        **os.environ,
        # The interpreter that started this file is a candidate, even if it is not on PATH.
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
    }
    # stdout is reserved for the output of the viva command.
    if subprocess.call(
        [str(part) for part in command], cwd=ROOT, env=environment_variables, stdout=sys.stderr
    ):
        sys.exit(f"Error: {error_message}")


def install_uv() -> Path:
    """Install the locked uv release in an environment of its own, and return its executable."""
    (requirement,) = re.findall(r"^uv==\S+", LOCK_FILE.read_text("utf-8"), re.MULTILINE)
    marker = INSTALLER_ENVIRONMENT / requirement
    if not marker.exists():
        try:
            venv.create(INSTALLER_ENVIRONMENT, clear=True, with_pip=True)
        # Debian's venv module exits if its ensurepip package is missing.
        except (OSError, subprocess.CalledProcessError, SystemExit) as error:
            sys.exit(
                f"Error: Could not create {INSTALLER_ENVIRONMENT} ({error}). Check that {ROOT} is "
                "writable. On Debian and Ubuntu, install the python3-venv package."
            )
        python = get_executable(INSTALLER_ENVIRONMENT, "python")
        run_step(
            [python, "-m", "pip", "install", "--quiet", "--only-binary=:all:", requirement],
            "Could not install uv, for the reason above. Check the internet connection.",
        )
        marker.touch()
    return get_executable(INSTALLER_ENVIRONMENT, "uv")


def has_path_length_limit() -> bool:
    if sys.platform != "win32":
        return False
    import winreg

    key_name = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    try:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key_name) as key:
            return not winreg.QueryValueEx(key, "LongPathsEnabled")[0]
    except OSError:
        return True


def check_path_length() -> None:
    """uv installs files past MAX_PATH, but Python would then fail to import them."""
    max_length = MAX_WINDOWS_PATH_LENGTH - MAX_INSTALLED_PATH_LENGTH
    if len(str(ROOT)) > max_length and has_path_length_limit():
        sys.exit(
            f"Error: The path {ROOT} has {len(str(ROOT))} characters, and Windows can load Viva's "
            f"libraries only from a path of at most {max_length}. Move this directory, for example "
            "to C:\\viva, or enable Windows' LongPathsEnabled setting."
        )


def install_packages(requested_extras: set[str]) -> None:
    """Install once, and again after the lock file changes. Extras persist across installations."""
    inputs = [ROOT / ".python-version", ROOT / "pyproject.toml", LOCK_FILE]
    # The editable installation records ROOT, so a moved checkout needs a new one.
    digest = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, inputs)])).hexdigest()
    state = json.loads(STATE_FILE.read_bytes()) if STATE_FILE.is_file() else {}
    python = get_executable(ENVIRONMENT, "python")
    is_current = state.get("digest") == digest and python.exists()
    extras = sorted(requested_extras.union(state.get("extras", [])))
    if is_current and extras == state["extras"]:
        return

    check_path_length()
    print("Installing Viva into .venv. This is needed only once.", file=sys.stderr)
    uv = install_uv()
    if not is_current:
        version = inputs[0].read_text("utf-8").strip()
        run_step(
            [uv, "venv", "--clear", "--python", version, ENVIRONMENT],
            f"Viva needs Python {version}, and could neither find nor download it. Install Python "
            f"{version} from https://www.python.org/downloads/ or with your package manager, then "
            "run this command again. It can be installed beside other versions.",
        )
        # If the installation is interrupted, the next one still has the extras.
        save_state("", state.get("extras", []))
    run_step(
        [
            *(uv, "pip", "install", "--python", python),
            # Relative, because uv splits these two options' values at spaces.
            *("--constraints", LOCK_FILE.name, "--build-constraints", LOCK_FILE.name),
            # docopt, a pure Python dependency of Coqui, has no wheel.
            *("--only-binary", ":all:", "--no-binary", "docopt"),
            *("--editable", f".[{','.join(extras)}]" if extras else "."),
        ],
        "The installation failed, for the reason above. Check the internet connection, the free "
        "disk space, and that docs/install.md lists your system. Then run this command again.",
    )
    save_state(digest, extras)


def save_state(digest: str, extras: list[str]) -> None:
    temporary_file = STATE_FILE.with_suffix(".tmp")
    temporary_file.write_text(json.dumps({"digest": digest, "extras": extras}), "utf-8")
    temporary_file.replace(STATE_FILE)


def ensure_browser(python: Path) -> None:
    if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        subprocess.run([python, "-m", "playwright", "install", "chromium"], check=False)


def enable_bytecode_cache() -> None:
    """Keep bytecode inside `.venv` if the environment forbids writing it beside the sources.

    uv installs no bytecode, so every process would otherwise compile every library again.
    """
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(ENVIRONMENT / "pyc"))


def main(arguments: list[str]) -> int:
    # Serving is the default, so `run.py --port 9000` is an option of `serve`.
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    command_name, *options = arguments
    python = get_executable(ENVIRONMENT, "python")
    if command_name == "install":
        if unknown_extras := sorted(set(options) - set(EXTRAS)):
            sys.exit(f"Error: Unknown extra {unknown_extras[0]!r}. Use: {', '.join(EXTRAS)}.")
        install_packages(set(options))
        return 0
    enable_bytecode_cache()
    if command_name == "test":
        install_packages({"cluster", "dev"})
        ensure_browser(python)
        options = options or ["--numprocesses=4", "--dist=loadgroup"]
        return subprocess.call([python, "-m", "pytest", *options], cwd=ROOT)
    install_packages(set())
    # -P keeps a module in the working directory from shadowing an installed one.
    command = [str(python), "-P", "-m", "agent", command_name, *options]
    if sys.platform != "win32":
        os.execv(python, command)
    # Windows has no exec. Ctrl+C also reaches the child, which needs time to shut down.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        print("Interrupted. Run the same command to continue.", file=sys.stderr)
        sys.exit(130)

"""`run.py` with its installation commands recorded, and the lock file that it installs from."""

import ast
import csv
import re
import shutil
import sys
import tomllib
from importlib import metadata
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOCK_TEXT = (ROOT / "constraints.txt").read_text("utf-8")


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """A copy of `run.py`. A command that contains `failing_argument` exits with status 1."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    for name in ("run.py", "pyproject.toml", "constraints.txt", ".python-version"):
        shutil.copy(ROOT / name, tmp_path)
    spec = spec_from_file_location("launcher", tmp_path / "run.py")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands = []
    module.failing_argument = None

    def record_command(command, **_):
        module.commands.append(" ".join(command[1:]))
        if "venv" in command and module.failing_argument != "venv":
            shutil.rmtree(module.ENVIRONMENT, ignore_errors=True)
            python = module.get_executable(module.ENVIRONMENT, "python")
            python.parent.mkdir(parents=True)
            python.touch()
        return int(module.failing_argument in command)

    module.subprocess = SimpleNamespace(call=record_command)
    module.install_uv = lambda: Path("uv")
    module.has_path_length_limit = lambda: False
    return module


def test_launcher_parses_on_python_3_9():
    assert ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 9)).body


@pytest.mark.parametrize("is_bytecode_disabled", [False, True])
def test_disabled_bytecode_is_redirected_to_the_environment(launcher, is_bytecode_disabled):
    variables = {"PYTHONDONTWRITEBYTECODE": "1"} if is_bytecode_disabled else {}
    launcher.os = SimpleNamespace(environ=variables)
    launcher.enable_bytecode_cache()
    expected_variables = {"PYTHONPYCACHEPREFIX": str(launcher.ENVIRONMENT / "pyc")}
    assert variables == (expected_variables if is_bytecode_disabled else {})


def test_installation_runs_once_and_keeps_extras_across_a_lock_change(launcher):
    launcher.main(["install"])
    launcher.main(["install"])
    create_command, install_command = launcher.commands
    assert create_command.startswith("venv --clear --python 3.14 ")
    assert "--constraints constraints.txt" in install_command
    assert install_command.endswith("--editable .")

    launcher.main(["install", "gpu"])
    assert [command.split()[0] for command in launcher.commands[2:]] == ["pip"]

    launcher.LOCK_FILE.write_text("changed")
    launcher.main(["install"])
    assert [command.split()[0] for command in launcher.commands[3:]] == ["venv", "pip"]
    assert launcher.commands[-1].endswith("--editable .[gpu]")


def test_installation_retry_omits_failed_extra(launcher):
    launcher.failing_argument = "pip"
    with pytest.raises(SystemExit, match="The installation failed"):
        launcher.main(["install", "coqui"])
    launcher.failing_argument = None
    launcher.main(["install"])
    assert len(launcher.commands) == 4
    assert launcher.commands[-1].endswith("--editable .")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], "serve"),
        (["--port", "9"], "serve --port 9"),
        (["--help"], "--help"),
        (["demo"], "demo"),
    ],
)
def test_serve_is_the_default_command(launcher, arguments, expected):
    launcher.sys = SimpleNamespace(platform="win32", stderr=sys.stderr, executable=sys.executable)
    launcher.signal = Mock()
    launcher.main(arguments)
    assert launcher.commands[-1] == f"-P -m agent {expected}"


def test_missing_interpreter_error_names_version(launcher):
    launcher.failing_argument = "venv"
    with pytest.raises(SystemExit, match=r"Install Python 3.14 from https://www.python.org"):
        launcher.main([])


def test_launcher_extras_match_package_extras(launcher):
    assert set(launcher.EXTRAS) == set(PROJECT["optional-dependencies"])
    with pytest.raises(SystemExit, match="Unknown extra 'cuda'"):
        launcher.main(["install", "cuda"])


@pytest.mark.parametrize(
    ("length", "has_limit", "is_rejected"),
    [(108, True, False), (109, True, True), (200, False, False)],
)
def test_path_length_check_rejects_long_windows_path(launcher, length, has_limit, is_rejected):
    launcher.ROOT = PureWindowsPath("C:/" + "d" * (length - 3))
    launcher.has_path_length_limit = lambda: has_limit
    if is_rejected:
        with pytest.raises(SystemExit, match=r"109 characters.* at most 108. Move this directory"):
            launcher.check_path_length()
    else:
        assert launcher.check_path_length() is None


def test_path_length_bound_covers_every_installed_file(launcher):
    lengths = [
        len(f"/.venv/Lib/site-packages/{path}")
        for distribution in metadata.distributions()
        for path, *_ in csv.reader((distribution.read_text("RECORD") or "").splitlines())
        if not path.endswith(".pyc")
    ]
    assert max(lengths) <= launcher.MAX_INSTALLED_PATH_LENGTH


def find_dependencies(requirement_texts, extra=""):
    """Return the names of all installed distributions that `requirement_texts` transitively require."""
    names = set()
    for requirement in map(Requirement, requirement_texts):
        if not requirement.marker or requirement.marker.evaluate({"extra": extra}):
            names.add(canonicalize_name(requirement.name))
            for nested_extra in requirement.extras or [""]:
                names |= find_dependencies(metadata.requires(requirement.name) or (), nested_extra)
    return names


def test_default_install_is_small_and_has_neither_torch_nor_cuda():
    names = find_dependencies(PROJECT["dependencies"])
    assert "ctranslate2" in names
    assert [name for name in names if re.match("torch|transformers|nvidia|cuda|triton", name)] == []
    size = sum(file.size or 0 for name in names for file in metadata.files(name))
    assert 100e6 < size < 1.5e9


def test_lock_file_pins_every_requirement_and_names_no_host():
    assert not re.search(r"://|^--", LOCK_TEXT, re.MULTILINE)
    versions = dict(re.findall(r"^([\w-]+)==(\S+)", LOCK_TEXT, re.MULTILINE))
    assert versions.keys() >= find_dependencies(PROJECT["dependencies"])
    for texts in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()):
        for requirement in map(Requirement, texts):
            if requirement.name != PROJECT["name"]:
                assert versions[requirement.name] in requirement.specifier
                assert "==" not in str(requirement.specifier)


def test_interpreter_matches_pinned_version():
    version = (ROOT / ".python-version").read_text("utf-8").strip()
    assert version == "{}.{}".format(*sys.version_info)
    assert PROJECT["requires-python"] == f">={version}"

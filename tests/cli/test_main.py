import pstats
import subprocess
import sys

from neonpress.cli.main import COMMANDS


def test_help_lists_every_command(run):
    listed = run("--help").stdout.partition("Commands:")[2]
    assert [line.split()[0] for line in listed.strip().splitlines()] == list(COMMANDS)


def test_a_misspelt_command_is_bad_usage_with_a_suggestion(run):
    result = run("biuld")
    assert result.exit_code == 2
    assert 'Did you mean "build"?' in result.stderr


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "neonpress", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert [name for name in ("reportlab", "numpy", "falcon", "openpyxl") if name in imported] == []


def test_it_exits_normally_so_a_profiler_writes_its_file(tmp_path):
    profile = tmp_path / "profile"
    command = [sys.executable, "-m", "cProfile", "-o", profile, "-m", "neonpress", "--version"]
    subprocess.run(command, capture_output=True, check=True)
    assert "run" in pstats.Stats(str(profile)).get_stats_profile().func_profiles

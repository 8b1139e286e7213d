import errno
import os
import signal
import subprocess
import sys

import pytest

from neonpress.core.problems import InputError
from neonpress.services.output import protect_other_json, write_files, write_new_file


@pytest.fixture
def old(tmp_path):
    files = [tmp_path / "a.pdf", tmp_path / "b.pdf"]
    write_files(dict.fromkeys(files, b"old"))
    return files


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_disk_that_fails_on_the_second_file_loses_neither(old, tmp_path, monkeypatch, code):
    calls = []

    def fail_later(descriptor):
        if calls:
            raise OSError(code, os.strerror(code))
        calls.append(descriptor)

    monkeypatch.setattr(os, "fsync", fail_later)
    with pytest.raises(InputError, match=rf"b\.pdf: .*{os.strerror(code)}"):
        write_files(dict.fromkeys(old, b"new"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys(old, b"old")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_kill_in_mid_write_loses_nothing(old):
    program = (
        "import os, pathlib, sys; from neonpress.services.output import write_files;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9);"
        "write_files({pathlib.Path(name): b'new' for name in sys.argv[1:]})"
    )
    assert subprocess.run([sys.executable, "-c", program, *old]).returncode == -signal.SIGKILL
    assert [path.read_bytes() for path in old] == [b"old", b"old"]


def test_a_source_is_not_overwritten_under_any_name(old, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path)
    with pytest.raises(InputError, match="your own source file"):
        write_files({tmp_path / "link" / "a.pdf": b"new"}, sources=old)
    with pytest.raises(InputError, match="already exists"):
        write_new_file(old[0], b"new")
    assert old[0].read_bytes() == b"old"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_link_is_written_through_and_a_private_file_stays_private(old, tmp_path):
    old[0].chmod(0o600)
    (link := tmp_path / "link.pdf").symlink_to(old[0])
    write_files({link: b"new"})
    assert link.is_symlink()
    assert (old[0].read_bytes(), old[0].stat().st_mode & 0o777) == (b"new", 0o600)


@pytest.mark.parametrize("text", ['{"nodes": [{"name": "page"}]}', '["page"]', '{"page": '])
def test_a_users_json_is_not_taken_for_ours_by_a_word_in_it(tmp_path, text):
    (target := tmp_path / "a.json").write_text(text)
    with pytest.raises(InputError, match="holds something else"):
        protect_other_json(target, "page")


def test_a_target_that_cannot_be_a_file_is_explained(old, tmp_path):
    with pytest.raises(InputError, match="This is a folder"):
        write_files({tmp_path: b"new"})
    with pytest.raises(InputError, match="a file stands where its folder should be"):
        write_files({old[0] / "inside.pdf": b"new"})


@pytest.mark.parametrize("links", [True, False], ids=["with links", "on a memory stick"])
def test_a_file_open_in_a_viewer_leaves_the_whole_old_set(old, tmp_path, monkeypatch, links):
    rename = os.replace

    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    def as_on_windows(draft, target):
        (refuse if target == old[1] else rename)(draft, target)

    monkeypatch.setattr(type(tmp_path), "replace", as_on_windows)
    if not links:
        monkeypatch.setattr(os, "link", refuse)
    with pytest.raises(InputError, match=r'close "b\.pdf" in any program'):
        write_files(dict.fromkeys([tmp_path / "new.pdf", *old], b"new"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys(old, b"old")

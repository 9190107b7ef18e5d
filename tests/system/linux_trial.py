"""The Linux packages in dist/. This file's name keeps it out of the suite."""

import subprocess

import host

from tests.system.ordinary_players import assert_marked_alike


def test_the_archive_gives_ordinary_files_their_mark(tmp_path):
    subprocess.run(["tar", "--extract", "--file", host.LINUX_ARCHIVE], cwd=tmp_path, check=True)
    assert_marked_alike(tmp_path / "felek/felek", tmp_path / "ödevler")


def test_the_debian_package_gives_ordinary_files_their_mark(tmp_path):
    [package] = host.DIST.glob(f"felek_{host.VERSION}_*.deb")
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path / "root"], check=True)
    assert_marked_alike(tmp_path / "root/usr/bin/felek", tmp_path / "ödevler")

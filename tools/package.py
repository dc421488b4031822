"""Build this system's executable, and the archive to hand out with its checksum. Run: python -m tools.package"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
PACKAGING = ROOT / "packaging"
NAME = "kneel-before-tod"
LARGEST = 35 * 2**20

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROGRAM = DIST / {"windows": f"{NAME}.exe", "macos": "Kneel Before Tod.app", "linux": NAME}[SYSTEM]
EXECUTABLE = PROGRAM / "Contents" / "MacOS" / NAME if SYSTEM == "macos" else PROGRAM


def build() -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", "build.spec"]
    strict = {**os.environ, "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"}
    result = subprocess.run(command, cwd=ROOT, env=strict, stderr=subprocess.PIPE, text=True)
    print(result.stderr, end="", file=sys.stderr)
    # PyInstaller only warns of a missing library, and the result then fails on the player's computer.
    if result.returncode or "Library not found" in result.stderr:
        sys.exit("The build failed.")


def archive() -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = f"{NAME}-{__version__}-{SYSTEM}-{machine}"
    if SYSTEM == "macos":  # only ditto keeps a bundle's links and signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", PROGRAM, DIST / f"{name}.zip"], check=True)
        return DIST / f"{name}.zip"
    folder = ROOT / "build" / name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGING / "licences", folder / "licences")
    launcher = [PACKAGING / f"{NAME}.desktop", PACKAGING / f"{NAME}.png"] if SYSTEM == "linux" else []
    for path in (PROGRAM, ROOT / "LICENSE", ROOT / "assets" / "CREDITS.md", *launcher):
        shutil.copy(path, folder)
    return Path(shutil.make_archive(str(DIST / name), "gztar" if SYSTEM == "linux" else "zip", folder.parent, name))


def main() -> None:
    build()
    path = archive()
    checksum = hashlib.sha256(path.read_bytes()).hexdigest()
    path.with_name(f"{path.name}.sha256").write_bytes(f"{checksum}  {path.name}\n".encode())
    print(f"{path.name}: {path.stat().st_size / 2**20:.1f} MiB, SHA-256 {checksum}")
    if path.stat().st_size > LARGEST:
        sys.exit(f"The download is larger than {LARGEST // 2**20} MiB.")


if __name__ == "__main__":
    main()

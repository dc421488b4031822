"""Say which glibc the Linux executable needs, and fail if it is too new. Run: python -m tools.glibc [EXECUTABLE]"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

from tools import package

OLDEST_SUPPORTED = (2, 28)  # Debian 10, Ubuntu 18.10, Enterprise Linux 8


def programs_in(executable: Path, folder: Path) -> Iterator[Path]:
    yield executable
    archive = CArchiveReader(str(executable))
    for name, entry in archive.toc.items():
        if entry[-1] == "b" and (data := archive.extract(name)).startswith(b"\x7fELF"):
            path = folder / Path(name).name
            path.write_bytes(data)
            yield path


def glibc_needed(program: Path) -> tuple[int, int]:
    symbols = subprocess.check_output(["objdump", "-T", program], text=True)
    return max(((2, int(minor)) for minor in re.findall(r"\bGLIBC_2\.(\d+)", symbols)), default=(2, 0))


def main() -> None:
    executable = Path(sys.argv[1]) if sys.argv[1:] else package.EXECUTABLE
    with tempfile.TemporaryDirectory() as folder:
        needs = [(glibc_needed(program), program.name) for program in programs_in(executable, Path(folder))]
    (major, minor), name = max(needs)
    print(f"{len(needs)} programs and libraries need glibc {major}.{minor} at most ({name}).")
    if too_new := [name for version, name in needs if version > OLDEST_SUPPORTED]:
        sys.exit(f"These need a glibc after {'.'.join(map(str, OLDEST_SUPPORTED))}: {', '.join(too_new)}")


if __name__ == "__main__":
    main()

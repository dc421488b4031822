"""Print the oldest versions that pyproject.toml allows. Run: python -m tools.oldest_dependencies"""

import re
import tomllib
from pathlib import Path


def oldest(requirement: str) -> str:
    found = re.match(r"([\w.-]+).*?(?:>=|==|~=)\s*([\w.]+)[^;]*(;.*)?", requirement)
    if not found:
        raise ValueError(f"{requirement} has no oldest version")
    return f"{found[1]}=={found[2]}{found[3] or ''}"


def main() -> None:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    print(*map(oldest, project["dependencies"]), sep="\n")


if __name__ == "__main__":
    main()

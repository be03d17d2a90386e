"""Builds the C library, and puts it into the wheel with the licences of all that it holds or links."""

import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def debian_licences(library: Path) -> set[Path]:
    """Those of the packages that its libraries are from. On another system there are none to be found."""
    if not shutil.which("dpkg"):
        return set()
    linked = re.findall(r"=> \S*/(\S+)", subprocess.check_output(["ldd", library], text=True))
    owners = subprocess.run(["dpkg", "--search", *(f"*/{name}" for name in linked)], capture_output=True, text=True)
    files = {Path("/usr/share/doc", line.split(":")[0], "copyright") for line in owners.stdout.splitlines()}
    return {file for file in files if file.exists()}


class LibraryHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        swift = shutil.which("swift")
        if not swift:
            raise RuntimeError("Building LinkPath needs Swift 6.3 on the path. A wheel that is built already does not.")
        root = Path(self.root)
        subprocess.run(["make", "library"], cwd=root, check=True)
        library = root / ".build/liblinkpath.so.1"
        subprocess.run(["strip", "-o", library, root / ".build/release/libLinkPathC.so"], check=True)

        licences = {file: f"{file.parent.name}.txt" for file in debian_licences(library)}
        # Debian's files refer to these for the full texts.
        licences |= {file: f"common/{file.name}" for file in Path("/usr/share/common-licenses").glob("*")}
        licences |= {file: "swift.txt" for file in Path(swift).resolve().parents[1].glob("share/swift/LICENSE.txt")}
        included = {str(file): f"linkpath/licenses/{name}" for file, name in licences.items()}
        build_data["force_include"] |= {str(library): "linkpath/liblinkpath.so.1", **included}
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_")

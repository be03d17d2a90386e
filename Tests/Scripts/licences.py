"""Checks that an installed wheel's licence data names all that it holds."""

import re
from importlib import metadata


def main() -> None:
    wheel = metadata.distribution("linkpath")
    files = wheel.files or []
    notice = wheel.read_text("licenses/NOTICE.md") or ""
    declared = set(wheel.metadata["License-Expression"].split(" AND "))
    named = {name for name in re.findall(r"`([^`]+)`", notice) if "/" not in name}
    assert declared == named, f"only one of the metadata and NOTICE.md names {declared ^ named}"

    texts = " ".join(file.name for file in files if file.parent.name == "licenses")
    libraries = {file.name.split("-")[0] for file in files if file.parent.name == "linkpath.libs"}
    assert libraries, "the wheel holds no libraries"
    for library in libraries:
        assert re.search(rf"\b{library}\b", notice), f"NOTICE.md does not name {library}"
        # One package of Debian's has all of ICU's libraries, and one all of Brotli's.
        package = re.sub(r"^(libicu|libbrotli).*", r"\1", library.lower())
        assert package in texts, f"the wheel lacks the copyright file of {library}"
    assert "swift.txt" in texts, "the wheel lacks the licence of the Swift runtime"


if __name__ == "__main__":
    main()

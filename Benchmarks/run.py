"""Times LinkPath beside Pango and Skia, and prints the tables of docs/performance.md. `make bench` runs it."""

import itertools
import os
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path

import corpus
import timeline
from timing import FOLDER, ROOT, Sample, compare, duration, inside, save, whole

LINKPATH: str = str(ROOT / ".build/release/linkpath")
LINKS: list[str] = [LINKPATH, "links", "--jsonl", "--unit", "utf8"]
MEASURE: str = str(FOLDER / "release/measure")
PANGO: str = str(FOLDER / "pango_peer")
SCRIPTS: list[str] = ["Arabic", "Hebrew", "Devanagari", "Bengali", "Thai", "CJK SC", "Mono"]
FAMILIES: str = f"Noto Sans,{''.join(f'Noto Sans {script},' for script in SCRIPTS)}Noto Color Emoji,"
# Each family that is tried in front of the bundled ones, with its regular and bold files.
OWN_FONTS: dict[str, list[str]] = {
    "Inter": ["Inter-Regular.otf", "Inter-Bold.otf"],
    "Roboto": ["Roboto-Regular.ttf", "Roboto-Bold.ttf"],
    "Liberation Sans": ["LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"],
    "DejaVu Sans": ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"],
}


def installed(name: str) -> Path:
    return next(Path("/usr/share/fonts").rglob(name))


def show_peers_fonts(own: list[str]) -> None:
    """Pango and Skia see these fonts and the bundled ones, and no others."""
    shown = FOLDER / "shown-fonts"
    shown.mkdir(exist_ok=True)
    for link in shown.iterdir():
        link.unlink()
    for font in [*ROOT.glob("Fonts/*/Noto*.tt[fc]"), *map(installed, own)]:
        (shown / font.name).symlink_to(font)
    cache = FOLDER / "font-caches" / "".join(own[:1])
    # Without this, Pango would set emoji at the size of their bitmaps.
    scaling = "<include>/etc/fonts/conf.d/10-scale-bitmap-fonts.conf</include>"
    settings = f"<fontconfig>{scaling}<dir>{shown}</dir><cachedir>{cache}</cachedir></fontconfig>"
    (FOLDER / "fonts.conf").write_text(settings)
    os.environ["FONTCONFIG_FILE"] = str(FOLDER / "fonts.conf")
    subprocess.run(["fc-cache", "--force"], check=True)


def build_pango_peer() -> None:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "pangoft2"], text=True).split()
    subprocess.run(["cc", "-O2", ROOT / "Benchmarks/pango_peer.c", "-o", PANGO, *flags], check=True)


def python_with_packages() -> str:
    """An environment with Skia's package and our own wheel."""
    python = FOLDER / "python/bin/python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", FOLDER / "python"], check=True)
    install: list[str | Path] = [python, "-m", "pip", "--disable-pip-version-check", "install", "-q"]
    subprocess.run([*install, "skia-python"], check=True)
    subprocess.run([*install, "--force-reinstall", *ROOT.glob(".build/linkpath-*.whl")], check=True)
    return str(python)


def compare_processes(name: str, sample: Sample, rounds: int, family: str | None = None) -> None:
    files = OWN_FONTS[family] if family else []
    show_peers_fonts(files)
    ours = [*LINKS, *(word for file in files for word in ("--font", str(installed(file))))]
    pango = [PANGO, "timeline", f"{family},{FAMILIES}" if family else FAMILIES]
    compare(
        name,
        partial(whole, ours, sample.documents, sample.count),
        partial(whole, pango, sample.rows, sample.count),
        rounds,
    )


def print_speeds(linked: Sample, prose: Sample, one: Sample) -> None:
    print("| whole process | LinkPath | Pango | times as fast |\n|---|---|---|---|")
    for name, sample in [("timeline", linked), ("prose", prose)]:
        for family in [None, *OWN_FONTS]:
            compare_processes(f"{name}, in {family or 'Noto Sans'}", sample, 7, family)
    compare_processes("one post, from process start", one, 51)

    python = python_with_packages()
    skia = [python, str(ROOT / "Benchmarks/skia_peer.py"), str(FOLDER / "shown-fonts"), FAMILIES]
    package = [python, str(ROOT / "Benchmarks/python_side.py")]
    print("\n| in process | LinkPath | peer | times as fast |\n|---|---|---|---|")
    for name, mode, peer, sample in [
        ("the timeline, beside Pango", "timeline", [PANGO, "timeline", FAMILIES], linked),
        ("the timeline, beside Skia's `layout` alone", "timeline", skia, linked),
        ("the timeline, beside the Python package", "timeline", package, linked),
        ("prose, beside the Python package", "timeline", package, prose),
        ("prepared prose at a new width, beside Pango", "rewrap", [PANGO, "rewrap", FAMILIES], prose),
        ("a hit test in prose, beside Pango", "hit", [PANGO, "hit", FAMILIES], prose),
        ("the same with a slop of 12", "slop", [PANGO, "hit", FAMILIES], prose),
    ]:
        compare(name, partial(inside, [MEASURE, mode], sample), partial(inside, peer, sample), 5)
    ours, theirs = inside([MEASURE, "timeline"], linked, 1), inside([PANGO, "timeline", FAMILIES], linked, 1)
    print(f"\nLines in the timeline: {ours:.0f} against Pango's {theirs:.0f}")
    print(f"Allocations for a hit test: {max(inside([MEASURE, mode], prose, 2) for mode in ['hit', 'slop']):.4f}")
    fresh, reused, appended = (
        statistics.median(inside([MEASURE, mode], prose) for _ in range(5)) for mode in ("whole", "reuse", "append")
    )
    print(
        f"A word appended to 100 KB: {duration(reused)} to lay out (1/{fresh / reused:.0f}), "
        f"{duration(appended)} with the edit itself (1/{fresh / appended:.0f}), against {duration(fresh)}"
    )


def peak_megabytes(lines: list[bytes], counts: list[int]) -> list[float]:
    """The most memory that one process has used, by the time it has read each number of posts."""
    peaks = []
    with subprocess.Popen(LINKS, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        stream = itertools.cycle(lines)
        for done, count in itertools.pairwise([0, *counts]):
            process.stdin.writelines(itertools.islice(stream, count - done))
            status = Path(f"/proc/{process.pid}/status").read_text()
            peaks.append(int(status.split("VmHWM:")[1].split()[0]) / 1024)
    return peaks


def two_core_gains(sample: Sample) -> list[float]:
    """The gain from a second thread, and as the most that the machine allows, that from a second process."""
    rounds = []
    for _ in range(9):
        single, double = (whole([*LINKS, "--jobs", jobs], sample.documents, sample.count) for jobs in "12")
        both = ["sh", "-c", '"$@" >/dev/null & "$@"; wait', "sh", *LINKS, str(sample.documents)]
        rounds.append((single / double, single / whole(both, sample.documents, 2 * sample.count)))
    return [statistics.median(gains) for gains in zip(*rounds)]


def cost(text: str, *flags: str) -> tuple[float, float]:
    """The peak bytes and the processor's seconds for one document."""
    file = FOLDER / "document.txt"
    file.write_text(text, encoding="utf-8")
    # A child of this process would start with its parent's peak.
    command = ["time", "-f", "%M %U %S", LINKPATH, "links", "--json", "--detect", "none", str(file), *flags]
    report = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
    kilobytes, user, system = map(float, report.split())
    return kilobytes * 1024, user + system


def print_footprint(posts: list[corpus.Post]) -> None:
    text = "".join(post.text + "\n" for post in posts)
    size, base = len(text.encode()), cost("a")[0]
    (peak, seconds), (cut_peak, cut_seconds) = cost(text), cost(text, "--max-lines", "3")
    print(
        f"One document of {size / 1e6:.1f} MB: {(peak - base) / size:.0f} bytes a byte; three lines of it: "
        f"{(cut_peak - base) / size:.0f} bytes a byte and {cut_seconds / seconds:.0%} of the time"
    )


def describe(name: str, posts: list[corpus.Post]) -> None:
    links = sum(kind == "a" for post in posts for kind, _, _ in post.spans)
    length = statistics.mean(len(post.text) for post in posts)
    print(f"The {name}: {len(posts)} posts of {length:.0f} characters, with {links} links")


def main() -> None:
    build_pango_peer()
    posts, book = timeline.load(FOLDER, 6000), corpus.load(FOLDER)
    describe("timeline", posts)
    describe("prose", book[:1500])
    linked = save("timeline", posts)

    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    print_speeds(linked, save("prose", book[:1500]), save("one", book[:1]))
    print_footprint(book)

    os.sched_setaffinity(0, cores[-2:])
    threads, processes = two_core_gains(save("long", book * 6))
    print(f"--jobs 2: {threads:.2f} times one job; two separate processes: {processes:.2f}")
    peaks = peak_megabytes(linked.documents.read_bytes().splitlines(keepends=True), [100_000, 1_000_000])
    print(f"Peak memory: {peaks[0]:.0f} MB after 100,000 posts and {peaks[1]:.0f} MB after a million")


if __name__ == "__main__":
    main()

"""Times LinkPath beside Pango, and prints the table of docs/performance.md. `make bench` runs it."""

import itertools
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import corpus

ROOT: Path = Path(__file__).resolve().parent.parent
FOLDER: Path = ROOT / ".build/bench"
LINKS: list[str] = [str(ROOT / ".build/release/linkpath"), "links", "--jsonl", "--unit", "utf8"]
MEASURE: str = str(FOLDER / "release/measure")
PEER: str = str(FOLDER / "pango_peer")
FAMILIES: str = "Noto Sans,Noto Sans Arabic,WenQuanYi Micro Hei,Noto Sans Mono,Noto Color Emoji,"
ROUNDS: int = 9


@dataclass
class Sample:
    """Some posts, as the files that each side reads."""

    rows: Path
    documents: Path
    count: int


def save(name: str, posts: list[corpus.Post]) -> Sample:
    sample = Sample(FOLDER / f"{name}.rows", FOLDER / f"{name}.jsonl", len(posts))
    sample.rows.write_text("".join(post.row() for post in posts), encoding="utf-8")
    sample.documents.write_text("".join(post.document() for post in posts), encoding="utf-8")
    return sample


def build_peer() -> None:
    """Pango is shown the bundled fonts and no others."""
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "pangoft2"], text=True).split()
    subprocess.run(["cc", "-O2", ROOT / "Benchmarks/pango_peer.c", "-o", PEER, *flags], check=True)
    (FOLDER / "fonts.conf").write_text(
        f"<fontconfig><dir>{ROOT}/Fonts</dir><cachedir>{FOLDER}/fonts</cachedir></fontconfig>"
    )
    os.environ["FONTCONFIG_FILE"] = str(FOLDER / "fonts.conf")


def whole(command: list[str], source: Path, count: int) -> float:
    """Nanoseconds for each post, from the process's start to its end."""
    with source.open() as stdin, (FOLDER / "output").open("w") as stdout:
        start = time.perf_counter_ns()
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
        return (time.perf_counter_ns() - start) / count


def inside(command: list[str], sample: Sample, column: int = 0) -> float:
    """What a program says of itself: nanoseconds for each step, a sum, and allocations for each step."""
    with sample.rows.open() as stdin:
        return float(subprocess.check_output(command, stdin=stdin).split()[column])


def duration(nanoseconds: float) -> str:
    size, unit = next(pair for pair in [(1e6, "ms"), (1e3, "µs"), (0, "ns")] if nanoseconds >= pair[0])
    return f"{nanoseconds / max(size, 1):.3g} {unit}"


def compare(name: str, goal: str, ours: Callable[[], float], theirs: Callable[[], float], rounds: int = ROUNDS) -> None:
    """The two take turns. The first round only warms the file caches."""
    pairs = [(ours(), theirs()) for _ in range(rounds + 1)][1:]
    own, other = (duration(statistics.median(times)) for times in zip(*pairs))
    print(f"| {name} | {own} | {other} | {statistics.median(b / a for a, b in pairs):.2f} | {goal} |", flush=True)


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
    for _ in range(ROUNDS):
        single, double = (whole([*LINKS, "--jobs", jobs], sample.documents, sample.count) for jobs in "12")
        both = ["sh", "-c", '"$@" >/dev/null & "$@"; wait', "sh", *LINKS, str(sample.documents)]
        rounds.append((single / double, single / whole(both, sample.documents, 2 * sample.count)))
    return [statistics.median(gains) for gains in zip(*rounds)]


def shaping_floor(posts: list[corpus.Post]) -> float:
    total = 0.0
    for font in set(corpus.LANGUAGES.values()):
        sample = save("shape", [post for post in posts if corpus.LANGUAGES[post.language] == font])
        total += sample.count * min(inside([PEER, "shape", str(next(ROOT.glob(f"Fonts/*/{font}")))], sample) for _ in range(3))
    return total / len(posts)


def main() -> None:
    build_peer()
    posts = corpus.load(FOLDER)
    one, some, every = save("one", posts[:1]), save("some", posts[:1500]), save("all", posts)
    links = sum(kind == "a" for post in posts for kind, _, _ in post.spans)
    length = statistics.mean(len(post.text) for post in posts)
    print(f"{len(posts)} posts of {length:.0f} characters, with {links} links\n")
    print("| measure | LinkPath | Pango | times as fast | goal |\n|---|---|---|---|---|")

    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    timeline = [PEER, "timeline", FAMILIES]
    for name, goal, sample, rounds in [
        ("1,500 posts seen once, whole process", "3", some, 21),
        ("one post, from process start", "1", one, 51),
    ]:
        compare(
            name,
            goal,
            partial(whole, LINKS, sample.documents, sample.count),
            partial(whole, timeline, sample.rows, sample.count),
            rounds,
        )
    for name, goal, own, other, sample in [
        ("a long timeline of different posts, in process", "5", "timeline", "timeline", every),
        ("a prepared text at a new width", "25", "rewrap", "rewrap", some),
        ("a hit test", "10", "hit", "hit", some),
        ("a hit test with a slop of 12", "10", "slop", "hit", some),
    ]:
        compare(
            name, goal, partial(inside, [MEASURE, own], sample), partial(inside, [PEER, other, FAMILIES], sample), 5
        )
    whole_text, reused, appended = (
        statistics.median(inside([MEASURE, mode], some) for _ in range(5)) for mode in ("whole", "reuse", "append")
    )
    print(
        f"\nA word appended to 100 KB: {duration(reused)} to lay out (1/{whole_text / reused:.0f}; goal 1/20), "
        f"{duration(appended)} with the edit itself (1/{whole_text / appended:.0f}), against {duration(whole_text)}"
    )
    floor = shaping_floor(posts)

    os.sched_setaffinity(0, cores[-2:])
    threads, processes = two_core_gains(save("long", posts * 6))
    peaks = peak_megabytes(every.documents.read_bytes().splitlines(keepends=True), [100_000, 1_000_000])
    print(f"\nBare hb_shape: {duration(floor)} a post")
    print(f"Lines: {inside([MEASURE, 'timeline'], some, 1):.0f} against Pango's {inside(timeline, some, 1):.0f}")
    print(f"Allocations for a hit test: {max(inside([MEASURE, mode], some, 2) for mode in ['hit', 'slop']):.4f}")
    print(f"--jobs 2: {threads:.2f} times one job (goal 1.7); two separate processes: {processes:.2f}")
    print(f"Peak memory: {peaks[0]:.0f} MB after 100,000 posts and {peaks[1]:.0f} MB after a million (goal under 100)")


if __name__ == "__main__":
    main()

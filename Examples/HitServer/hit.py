#!/usr/bin/env python3
"""Keeps one `linkpath hit --jsonl` process open, and asks it what lies under each touch."""

import json
import subprocess
from typing import IO, Any


def ask(requests: IO[str], answers: IO[str], text: str, x: float, y: float) -> dict[str, Any]:
    # Python indexes strings by scalar, so ranges in that unit can be used as slices.
    print(json.dumps({"text": text, "unit": "scalar", "points": [[x, y]]}), file=requests, flush=True)
    answer: dict[str, Any] = json.loads(answers.readline())
    if "error" in answer:
        raise ValueError(answer["error"]["message"])
    return answer


def main() -> None:
    command = ["linkpath", "hit", "--jsonl", "--width", "240", "--slop", "4"]
    text = "🎉👩‍🚀 see example.com/launch and tell @mission"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as server:
        assert server.stdin and server.stdout
        for x, y in [(120, 10), (90, 32), (230, 32)]:
            answer = ask(server.stdin, server.stdout, text, x, y)
            index = answer["hits"][0]["linkIndex"]
            if index is None:
                print(f"{x},{y}: no link")
            else:
                start, end = answer["links"][index]["range"]
                print(f"{x},{y}: {answer['links'][index]['kind']} {text[start:end]}")


if __name__ == "__main__":
    main()

"""Writing a track record, and rewriting one as a dishonest owner would."""

import json
from hashlib import sha256


def exported(journal, folder):
    path = folder / "record.jsonl"
    journal.export.track_record(dest=path)
    return path


def checked(journal, folder, **arguments):
    return journal.journal.verify(path=exported(journal, folder), **arguments)["track_record"]


def assert_same_verdict(journal, folder, **as_of):
    record = checked(journal, folder, **as_of)
    assert record["edge"] == journal.report.edge(**as_of)
    assert record["calibration"] == journal.report.calibration(**as_of)
    return record


def read(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def rehash(path, lines):
    """Returns the new head."""
    head, texts = "0" * 64, []
    for line in lines:
        fields = {name: value for name, value in line.items() if name != "hash"}
        body = json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        head = sha256((head + body).encode()).hexdigest()
        texts.append(f'{{"hash":"{head}",{body[1:]}\n')
    path.write_bytes("".join(texts).encode())
    return head

"""A record reads the same however it was saved, and a damaged one says what is wrong."""

import gzip
import json

import pytest

from application.records.reading import DEEPEST_NESTING, LARGEST_RECORD, LONGEST_LINE
from tests.evidence.auditing import CHECKER
from tests.records.samples import DUEL, TEXT, ludolog, parsed, rechained, written

CLEAN = TEXT.encode()
CRLF = TEXT.replace("\n", "\r\n")
HEADER, *ENTRIES = parsed()
PRETTY = json.dumps(parsed(), indent=2)


def with_header(**fields):
    return written([HEADER | fields, *ENTRIES])


def with_line_3(line):
    lines = CLEAN.splitlines()
    return b"\n".join([*lines[:2], line, *lines[3:]])


SAVED = {
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": CRLF.encode(),
    "powershell": CRLF.encode("utf-16"),
    "utf-16-be": TEXT.encode("utf-16-be"),
    "blank lines": b"\n" + CLEAN.replace(b"\n", b"\n \n\n"),
    "no final newline": CLEAN.rstrip(),
    "reordered keys": written(
        json.loads(line, object_pairs_hook=lambda pairs: dict(pairs[::-1])) for line in TEXT.splitlines()
    ),
    "upper-case receipts": written([HEADER, *(e | {"receipt": e["receipt"].upper()} for e in ENTRIES)]),
    "upper-case header": with_header(**{key: HEADER[key].upper() for key in ("match", "seed", "commitment")}),
    "upper-case players": with_header(players={id.upper(): name for id, name in HEADER["players"].items()}),
    "one array": json.dumps(parsed()).encode(),
    "pretty array": PRETTY.replace("\n", "\r\n").encode(),
    "pretty objects": "\n".join(json.dumps(line, indent="\t") for line in parsed()).encode(),
    "fenced": f"The record of {{Friday}}:\n\n```jsonl\n{TEXT}```\nThanks.".encode(),
    "fenced array": f"~~~\n{PRETTY}\n~~~".encode(),
    "gzip": gzip.compress(CLEAN),
    "gzipped utf-16": gzip.compress(CRLF.encode("utf-16")),
}
UNREADABLE = {
    "the file is empty": b"\n",
    "line 1: this is not a Ludolog record": b'{"data": {}}',
    "line 1: the header is damaged: its seed": with_header(seed="abc"),
    "newer format": with_header(version=3),
    "chess": with_header(game="chess"),
    "999": written(rechained([HEADER, ENTRIES[0] | {"rules_version": 999}, *ENTRIES[1:]])),
    "line 26: it is not one whole JSON value": CLEAN[:-30],
    "line 3: it is not a JSON object": with_line_3(b"[]"),
    "line 3 is not valid UTF-8": TEXT.encode("cp1252"),
    "is given twice": with_line_3(b'{"at": 1, "at": 2}'),
    "line 3: it is longer than": with_line_3(b'"%s"' % (b"x" * LONGEST_LINE)),
    "line 3: it is nested deeper": with_line_3(
        b'{"a":%s%s}' % (b"[" * DEEPEST_NESTING, b"]" * DEEPEST_NESTING)
    ),
    "nested deeper than the limit": with_line_3(b"[" * 500_000),
    "several fenced blocks": f"```\n{TEXT}```\n```\n{TEXT}```".encode(),
    "is not one whole JSON value": PRETTY[:-30].encode(),
    "line 1: it is not a JSON object": b'["a record"]',
    "gzip data is damaged": gzip.compress(CLEAN)[:-40],
    "larger than the limit": gzip.compress(b" " * 2**20) * (LARGEST_RECORD // 2**20 + 1),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_record_reads_the_same_however_it_was_saved(form, tmp_path):
    (path := tmp_path / "saved").write_bytes(SAVED[form])

    piped = ludolog("verify", stdin=SAVED[form])

    assert piped.exit_code == 0, piped.output
    assert ENTRIES[-1]["receipt"] in piped.stdout
    assert ludolog("replay", path).output == ludolog("replay", DUEL).output


@pytest.mark.parametrize("form", SAVED)
def test_the_stand_alone_checker_reads_each_form_too(form, tmp_path):
    (path := tmp_path / "saved").write_bytes(SAVED[form])

    assert CHECKER["main"](str(path)) == 0


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_record_exits_with_2_and_names_the_cause(cause):
    result = ludolog("verify", "-", stdin=UNREADABLE[cause])

    assert result.exit_code == 2
    assert cause in result.stderr


def test_every_file_is_reported_and_the_worst_status_is_kept(tmp_path):
    (cut := tmp_path / "cut").write_bytes(written(parsed()[:9]))

    result = ludolog("verify", tmp_path / "absent", cut, DUEL)

    assert result.exit_code == 2
    assert "absent: unreadable" in result.stderr
    assert "cut: NOT SOUND at version 9" in result.stderr
    assert "duel-1.jsonl: sound" in result.stdout
    assert ludolog("verify", cut).exit_code == ludolog("replay", cut).exit_code == 1

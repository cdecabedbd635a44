import asyncio

import pytest
from msgspec.json import encode

from api.execution.effort import Effort


@pytest.mark.parametrize(
    "text", ["plain", "é" * 40, "\U0001f409" * 1000, '"' * 1000], ids=["plain", "accents", "emoji", "quotes"]
)
def test_a_text_counts_for_its_bytes_in_the_answer_and_not_for_its_characters(text):
    effort = Effort(asyncio.Semaphore())

    assert encode(effort.counted(text)) == encode(text)
    assert len(encode(text)) <= effort.size <= len(encode(text)) + 4

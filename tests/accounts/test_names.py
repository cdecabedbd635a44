"""No name is blank, or passes for another. Real ones work in any script."""

import pytest

from tests.support.matches import refused
from tests.support.server import Server

PASSING_FOR_ALICE = [
    " ALICE  MOON ",
    "alice moon\ufe0f",
    "alice\u034f moon",
    "alice\u3164moon",
    "alice moon\u2800",
    "alice\u00a0moon",
    "alice moon\U000e0041",
    "\u0430lice moon",
    "\u0410LICE MOON",
    "\u0391lice M\u03bf\u03bfn",
    "aIice moon",
    "a1ice m00n",
    "alice rnoon",
    "ali\u0307ce moon",
    "\U0001d41alice moon",
    "ALlCE MOON",
    "\u0391L\u0399CE \u039c\u039f\u039f\u039d",
    "alice moon\ue000",
    "alice moon\U00013441",
    "alice moon\U0003ffff",
]
REAL = [
    "Zoë O'Neill",
    "Zoe O'Neill",
    "Ali",
    "All",
    "Анна",
    "Anna",
    "Αννα",  # noqa: RUF001
    "山田 太郎",
    "やまだ タロウ",
    "김민수",
    "محمد",
    "علی\u200cرضا",  # noqa: RUF001
    "שרה",
    "प्रिया",
    "ශ්\u200dරී",
    "สมชาย",
    "Nguyễn Thị",
    "İbrahim",
    "❤\ufe0f Léa",
    "Botha",
    "bot_1",
]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("store") / "ludolog.db")) as server:
        server.register("alice moon")
        yield server


@pytest.mark.parametrize("name", PASSING_FOR_ALICE, ids=ascii)
def test_a_name_that_passes_for_another_is_taken(club, name):
    with refused("NAME_TAKEN"):
        club.register(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("jojo", "\u0237\u0307ojo"),
        ("\u0141ukasz", "L\u0337ukasz"),
        ("\u0633\u0639\u064a\u062f", "\u0633\u0640\u0639\u064a\u062f"),
        ("\u0422\u041e\u041c", "tom"),
    ],
    ids=ascii,
)
def test_twins_in_other_scripts_are_one_name(club, first, second):
    club.register(first)

    with refused("NAME_TAKEN"):
        club.register(second)


def test_the_plain_name_is_taken_by_an_earlier_twin(server):
    plain = f"{server.register().name}o"
    server.register(plain.replace("o", "\u043e"))

    with refused("NAME_TAKEN"):
        server.register(plain)


@pytest.mark.parametrize(
    "name", ["Operator", "\u043eperator", "Bot 2", "B0T  l", "Seat 0", "(erased player)\ufe0f"], ids=ascii
)
def test_no_name_passes_for_a_bot_a_seat_or_the_operator(club, name):
    with refused("NAME_TAKEN"):
        club.register(name)


@pytest.mark.parametrize(
    "name",
    [
        "   ",
        "x" * 1000,
        "a\x00b",
        "\u3164",
        "\u2800 \u2800",
        "\ufe0f",
        "\u115f\u1160",
        "\u0301",
        "\ue000",
        "\U00013441",
        "\u202enoom ecila",
    ],
    ids=lambda name: ascii(name[:12]),
)
def test_an_unusable_name_is_refused(club, name):
    with refused("INVALID_INPUT", "name"):
        club.register(name)


def test_real_names_work_side_by_side(club):
    assert [club.register(name).name for name in REAL] == REAL

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo.server.errors import Code, RefusedError, StartupError
from paizhuo.server.players.words import Words

LIST = """\
# English
ass
cunt
bum
hell
SHIT
slut
loo
moron
go away
damn*
*hole
*fuck*   # in any word
f***
250

傻逼
马屁
滚
滚出去
滚蛋吧
傻b
хуй
🖕
"""


def saved(folder, content):
    path = folder / "words.txt"
    path.write_bytes(content)
    return str(path)


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    return Words(saved(tmp_path_factory.mktemp("words"), LIST.encode()))


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("you ass!", "you ***!"),
        ("ass ass,ass", "*** ***,***"),
        ("Shit, SHIT", "****, ****"),
        ("big_ass1", "big_***1"),
        ("Go   away now", "********* now"),
        ("damned goddamn", "****ed goddamn"),
        ("pothole holes", "pot**** holes"),
        ("unfuckable", "un****able"),
        ("f*** it", "**** it"),
        ("你这个傻逼啊", "你这个**啊"),
        ("傻 逼", "***"),
        ("快滚吧", "快*吧"),
        ("滚", "*"),
        ("滚出去，滚出来，滚蛋吧，滚蛋啊", "***，*出来，***，*蛋啊"),
        ("你是ass吗", "你是***吗"),
        ("大傻B啊", "大**啊"),
        ("你个250", "你个***"),
        ("ХУЙ", "***"),
        ("a🖕b", "a*b"),
        ("ﬁne ﬁne ass ﬁne", "ﬁne ﬁne *** ﬁne"),
    ],
)
def test_listed_words_are_starred_and_the_rest_is_kept(words, said, heard):
    assert words.masked(said) == heard


@pytest.mark.parametrize(
    "disguise",
    [
        *("ＳＨＩＴ", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "ⓢⓗⓘⓣ", "🆂🅷🅸🆃", "ꜱʜɪᴛ", "shít", "shi\u0301t", "mørøn"),
        *("s\u200dhit", "sh\xadit", "sh\ufe0fit", "sh\u3164it", "sh\u200ait", "傻\u200c逼"),
        *("\u0430ss", "S\u041dIT", "SH\u0406T", "\u041c\u041eRON", "sIut", "s1ut", "sh1t", "m0r0n"),
        "\u2ee2屁",
    ],
)
def test_a_disguise_does_not_help(words, disguise):
    assert words.masked(f"oh {disguise}!") == f"oh {'*' * len(disguise)}!"
    with pytest.raises(RefusedError) as refusal:
        words.check_name(disguise)
    assert refusal.value.kind is Code.BAD_NAME


def test_a_blank_that_is_no_space_still_ends_a_word(words):
    assert words.masked("you\u3164ass") == "you\u3164***"


@pytest.mark.parametrize(
    "innocent",
    [
        *("class", "Scunthorpe", "assign", "burn", "he'll", "heil", "as s", "fine", "English"),
        *("100 coins", "2500", "真傻，逼我出牌", "傻boy", "马上", "", "*"),
    ],
)
def test_innocent_text_passes(words, innocent):
    assert words.masked(innocent) == innocent
    words.check_name(innocent)


@given(st.text(), st.text())
def test_any_text_around_a_word_keeps_its_length(words, before, after):
    masked = words.masked(f"{before} ass {after}")
    assert len(masked) == len(before) + len(after) + 5
    assert masked[len(before) + 1 :].startswith("***")


def test_without_a_list_everything_passes():
    assert Words(None).masked("ass") == "ass"
    Words(None).check_name("ass")


@pytest.mark.parametrize(
    "content",
    [
        *("ass\r\n傻逼\r\n".encode(each) for each in ("utf-8-sig", "utf-16")),
        "\ufeffass\n傻逼".encode("utf-16-be"),
        "ass\r傻逼".encode(),
        "\n  ass\t\n\n\u3000傻逼\xa0\n*\n".encode(),
        '"ass",,\n"傻逼";\n'.encode(),
        "ass\n".encode("utf-8-sig") + "傻逼\n".encode("utf-8-sig"),
    ],
)
def test_a_list_is_read_as_people_save_it(tmp_path, content):
    assert Words(saved(tmp_path, content)).masked("ass, 傻逼; class") == "***, **; class"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"ass\nbum,hell\n", "line 2: put one entry on each line"),
        (b"ass bum " * 30, "200 characters in line 1"),
        (b"", "has no entries"),
        (b"# ass\n*\n", "has no entries"),
        (b"ass\t3\n", "line 1: put one entry on each line"),
        ("ass\n".encode("utf-16-le"), "save it as UTF-8"),
        ("混蛋\n王八\n".encode("gbk"), "save it as UTF-8"),
        ("scheiße\n".encode("cp1252"), "save it as UTF-8"),
        (b"PK\x03\x04\x14\x00", "not plain text"),
        (b"{\\rtf1 ass}", "not plain text"),
    ],
)
def test_a_list_that_would_be_misread_is_refused(tmp_path, content, cause):
    with pytest.raises(StartupError, match=f"words.txt .*{cause}"):
        Words(saved(tmp_path, content))


def test_a_missing_list_is_named(tmp_path):
    with pytest.raises(StartupError, match=r"absent\.txt: No such file"):
        Words(str(tmp_path / "absent.txt"))

import pytest

from data_prep import UigroundError
from data_prep.io import text as text_module
from data_prep.io.text import decode, read_lines
from data_prep.io.words import split_words, words


def table(text):
    return f"screen,command,target\na.xml,{text},3\n"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "café"),
        ("cp1252", "Größe ändern"),
        ("cp1252", "Añadir contraseña"),
        ("cp1252", "Don’t tap “Save” – €5"),
        ("cp1250", "Ustawienia użytkownika, hasło, więcej"),
        ("cp1250", "Přihlásit se, nastavení účtu"),
        ("cp1254", "Giriş yap, şifre değiştir"),
        ("cp1251", "нажми кнопку Войти"),
        ("cp1253", "Ρυθμίσεις σύνδεση"),
        ("gbk", "设置 搜索 返回"),
        ("big5", "設定 登入 搜尋"),
        ("cp949", "로그인 버튼을 누르세요"),
    ],
)
def test_a_few_words_in_a_legacy_encoding(encoding, text):
    assert decode(table(text).encode(encoding)) == table(text)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp1252", "Paramètres avancés"), ("mac_roman", "café Réglages"), ("cp932", "ログイン")],
)
def test_a_guess_is_named_once_since_it_may_be_wrong(tmp_path, caplog, encoding, text):
    path = tmp_path / "a.csv"
    path.write_bytes(table(text).encode(encoding))
    read = "".join(read_lines(path))
    assert "".join(read_lines(path)) == read
    [note] = caplog.records
    name, guess = note.args
    assert (name, note.levelname) == (path, "WARNING")
    assert path.read_bytes().decode(guess) == read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", ["a+AGE-b ~{<:~}", "é 设置"])
def test_unicode_needs_no_note(caplog, encoding, text):
    assert decode(table(text).encode(encoding)) == table(text)
    assert not caplog.records


def test_a_declared_encoding_is_believed_unless_the_bytes_are_utf_8():
    xml = '<?xml version="1.0" encoding="KOI8-R"?><a text="Вход"/>'
    assert decode(xml.encode("koi8-r")) == decode(xml.encode()) == xml


def test_the_first_accent_may_come_late():
    text = "plain\n" * 100_000 + "é 设置"
    assert decode(text.encode()) == text


def test_bytes_of_another_encoding_beyond_the_sample_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(text_module, "MAX_BYTES", 100)
    (tmp_path / "a").write_bytes(b"plain\n" * 100 + b"caf\xe9\n")
    with pytest.raises(UigroundError, match="a: holds bytes that are not utf-8"):
        list(read_lines(tmp_path / "a"))


def test_lines_end_only_at_line_ends(tmp_path):
    (tmp_path / "lines").write_bytes("a\u2028é\r\nb\rc".encode("utf-16"))
    assert list(read_lines(tmp_path / "lines")) == ["a\u2028é\n", "b\n", "c"]


def test_words_have_no_case_or_accents():
    assert " ".join(split_words("Arrêter Wi-Fi_2 设置!")) == "arreter wi - fi 2 设 置 !"
    assert split_words("a b c", 2) == ["a", "b"]
    assert words("Arrêter, Wi-Fi!") == ["arreter", "wi", "fi"]

import pytest

from data_prep.io.text import decode, read_lines


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "café"),
        ("cp1252", "Paramètres avancés"),
        ("cp1252", "Größe ändern"),
        ("cp1252", "Añadir contraseña"),
        ("cp1252", "Don’t tap “Save” – €5"),
        ("cp1250", "Ustawienia użytkownika, hasło, więcej"),
        ("cp1250", "Přihlásit se, nastavení účtu"),
        ("cp1254", "Giriş yap, şifre değiştir"),
        ("mac_roman", "café Réglages"),
        ("cp1251", "нажми кнопку Войти"),
        ("cp1253", "Ρυθμίσεις σύνδεση"),
        ("gbk", "设置 搜索 返回"),
        ("big5", "設定 登入 搜尋"),
        ("cp932", "ログインボタンを押す"),
        ("cp949", "로그인 버튼을 누르세요"),
    ],
)
def test_a_few_words_in_a_legacy_encoding(encoding, text):
    table = f"screen,command,target\na.xml,{text},3\n"
    assert decode(table.encode(encoding)) == table


def test_a_declared_encoding_is_believed_unless_the_bytes_are_utf_8():
    xml = '<?xml version="1.0" encoding="KOI8-R"?><a text="Вход"/>'
    assert decode(xml.encode("koi8-r")) == decode(xml.encode()) == xml


def test_what_powershell_makes_of_utf_8_is_undone():
    assert decode("é 设置".encode().decode("cp437").encode("utf-16")) == "é 设置"


def test_one_stray_byte_does_not_spoil_utf_8():
    assert decode("设置 搜索 ".encode() + b"\xff.") == "设置 搜索 \ufffd."


def test_lines_end_only_at_line_ends(tmp_path):
    (tmp_path / "lines").write_bytes("a\u2028é\r\nb\rc".encode("utf-16"))
    assert list(read_lines(tmp_path / "lines")) == ["a\u2028é\n", "b\n", "c"]

"""Which encoding a file is in."""

import codecs
import logging
import re
from collections.abc import Callable
from functools import partial

log = logging.getLogger(__name__)

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DECLARED = re.compile(rb"""<(?:\?xml|meta)[^>]*?(?:encoding|charset)=["']?([\w-]+)""", re.I)
_WORD = re.compile(rb"[@-~]{0,20}[\x80-\xff][@-~\x80-\xff]{0,200}")
_SAMPLE_WORDS = 300
_SIGNS = "\xa0€£¥©®™°±×·•…–—‘’“”„«»¿¡§"
_WESTERN = ("àâæçéèêëîïôœùûü", "äöüßé", "áéíñóúüªº", "áàâãçéêíóôõúªº", "àèéìòù", "åäöæøé")
_CENTRAL = ("ąćęłńóśźż", "áäčďéěíľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")


def detect_encoding(data: bytes, name: object) -> str:
    """The encoding of the file `name`, from all of it or from its start."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(data)
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    if not damaged:
        return "utf-8"
    if len(text) - len(text.encode("ascii", "ignore")) >= 3 * damaged:
        log.warning("%s: bytes that are not UTF-8 were replaced: %d", name, damaged)
        return "utf-8"
    if declared := _declared(data):
        return declared
    guess = _guess(data)
    log.info("%s is not UTF-8 and was read as %s; if that is wrong, save it as UTF-8", name, guess)
    return guess


def _declared(data: bytes) -> str | None:
    match = _DECLARED.search(data[:1024])
    try:
        name = codecs.lookup(match[1].decode()).name if match else ""
    except LookupError:
        return None
    legacy = re.match("cp|iso8859|gb|big5|shift|euc|koi8|mac|tis", name)
    # Browsers and editors mean the wider Windows set by both of these names.
    return {"iso8859-1": "cp1252", "gb2312": "gb18030"}.get(name, name) if legacy else None


def _guess(data: bytes) -> str:
    """Judge only the words that are not ASCII, which in a dump or a table are very few.

    Statistical detectors need more text than that to tell French from Czech or Chinese from
    Korean, so they get only what no spelling rule here accepts.
    """
    start = max(len(data) - len(data.lstrip(bytes(range(128)))) - 20, 0)
    words = _WORD.findall(data[start : start + 2**17])[:_SAMPLE_WORDS]

    def share(spelling: tuple[str, Callable[[str], bool]]) -> float:
        encoding, is_spelt_well = spelling
        return sum(is_spelt_well(word.decode(encoding, "replace")) for word in words) / len(words)

    best = max(_SPELLINGS, key=share)
    encoding = best[0]
    if share(best) < 0.9:
        from charset_normalizer import from_bytes

        others = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874"]
        foreign = sum(not re.search(rb"[a-zA-Z]", word) for word in words) > len(words) / 2
        found = from_bytes(b" ".join(words * 4), cp_isolation=others).best() if foreign else None
        encoding = found.encoding if found and share(best) < 0.6 else encoding
    return encoding


def _is_latin(accents: str, word: str) -> bool:
    letters = re.sub(f"[\0-\x7f{_SIGNS}]", " ", word)
    return (
        set(letters.lower().replace("\u0307", "")) <= set(f" i{accents}")
        and not re.search(r"\S{4}|^\S{2,3}$", letters)
        and not re.search(f"[a-z][{accents.upper().replace('SS', '').replace('I', '')}]", word)
        and not re.search("[a-zA-Z][^\x00-\x7f\\w\xa0’…–—·][a-zA-Z]", word)
    )


def _is_everyday(encoding: str, ranges: tuple[tuple[int, int], ...], word: str) -> bool:
    """East Asian standards put their everyday characters in ranges of their own."""
    codes = (int.from_bytes(c.encode(encoding, "ignore")) for c in word if not c.isascii())
    return all(any(low <= code <= high for low, high in ranges) for code in codes)


# Of spellings that fit equally well, the first wins.
_SPELLINGS: list[tuple[str, Callable[[str], bool]]] = [
    *(("cp1252", partial(_is_latin, accents)) for accents in _WESTERN),
    *(("cp1250", partial(_is_latin, accents)) for accents in _CENTRAL),
    ("cp1254", partial(_is_latin, "çğıöşüâ")),
    ("cp1252", partial(_is_latin, "".join(_WESTERN))),
    *(("mac_roman", partial(_is_latin, accents)) for accents in _WESTERN),
    ("cp949", partial(_is_everyday, "euc_kr", ((0xA1A1, 0xA1FE), (0xB0A1, 0xC8FE)))),
    ("gb18030", partial(_is_everyday, "gb2312", ((0xA1A1, 0xA3FE), (0xB0A1, 0xD7FE)))),
    ("cp932", partial(_is_everyday, "cp932", ((0x8140, 0x8396), (0x889F, 0x9872)))),
    ("cp950", partial(_is_everyday, "big5", ((0xA140, 0xC67E),))),
]

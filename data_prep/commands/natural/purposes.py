from zlib import crc32

from data_prep.commands.apps import Control


def taught(control: Control) -> list[str]:
    """The purposes that the text encoder learns. With one kept back, a model over that encoder
    can also learn how far to trust it on wording that it has never met."""
    return sorted(control.purposes, key=lambda purpose: crc32(purpose.encode()))[1:]

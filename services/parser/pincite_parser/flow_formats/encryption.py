"""Opens password-protected Word and Excel files, and locks what is made from them."""

import io
from pathlib import Path

import msoffcrypto
import olefile
from msoffcrypto.exceptions import DecryptionError, InvalidKeyError
from msoffcrypto.format.ooxml import OOXMLFile

from pincite.errors import PinciteError, Reason
from pincite_parser.refusals import corrupt

# Excel encrypts a merely write-protected workbook with this password, and tries it unasked.
_DEFAULT_PASSWORD = "VelvetSweatshop"


def decrypted(path: Path, password: str) -> bytes | None:
    """The plain form of a compound file, or None if it is not encrypted."""
    with path.open("rb") as file:
        try:
            with olefile.OleFileIO(file) as compound:
                # The library knows no workbook before Excel 97. xlrd refuses one that is locked.
                if compound.exists("Book") and not compound.exists("Workbook"):
                    return None
            document = msoffcrypto.OfficeFile(file)
            if not document.is_encrypted():
                return None
        except Exception as error:  # the library lets its parsers' own errors through
            raise corrupt("its header cannot be read") from error
        plain = io.BytesIO()
        try:
            document.load_key(password=password or _DEFAULT_PASSWORD)
            document.decrypt(plain)
        except (InvalidKeyError, DecryptionError):
            cause = "The password does not open the file" if password else "The file is encrypted"
            message = f"{cause}. Give its password (--password on the command line)."
            raise PinciteError(Reason.PASSWORD_REQUIRED, message) from None
        except Exception as error:
            raise corrupt("it cannot be decrypted") from error
    return plain.getvalue()


def is_encrypted(path: Path) -> bool:
    with path.open("rb") as file:
        return olefile.isOleFile(str(path)) and bool(msoffcrypto.OfficeFile(file).is_encrypted())


def encrypted(package: bytes, password: str) -> bytes:
    locked = io.BytesIO()
    OOXMLFile(io.BytesIO(package)).encrypt(password, locked)
    return locked.getvalue()

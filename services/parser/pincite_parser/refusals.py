"""The errors that refuse a file, each with its cause and its remedy."""

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits

CHARACTERS_A_PAGE = 4_000
"""A flow format has no pages, so its length is held to as many dense pages of English."""
MAX_NESTING = 256
"""libxml2's own bound, which holds while `huge_tree` is off."""


def check_size(size: int, limits: Limits) -> None:
    if not size:
        raise PinciteError(Reason.DOCUMENT_EMPTY, "The file is empty (0 bytes). Send it again.")
    if size > limits.max_file_bytes:
        raise PinciteError(
            Reason.LIMIT_EXCEEDED,
            f"The file has {size:,} bytes, past the limit of {limits.max_file_bytes:,}. "
            "Split it, or raise PINCITE_MAX_FILE_BYTES.",
        )


def check_pages(pages: int, limits: Limits) -> None:
    if pages > limits.max_pages:
        raise PinciteError(
            Reason.LIMIT_EXCEEDED,
            f"The file runs to {pages:,} pages or more, past the limit of {limits.max_pages:,}. "
            "Split it, or raise PINCITE_MAX_PAGES.",
        )


def check_length(characters: int, limits: Limits) -> None:
    check_pages(-(-characters // CHARACTERS_A_PAGE), limits)


def check_pixels(width: int, height: int, limits: Limits) -> None:
    if width * height > limits.max_image_pixels:
        raise PinciteError(
            Reason.LIMIT_EXCEEDED,
            f"A picture has {width:,} by {height:,} pixels, past the limit of "
            f"{limits.max_image_pixels:,}. Scan it at 300 dpi, or raise PINCITE_MAX_IMAGE_PIXELS.",
        )


def damaged(cause: str) -> PinciteError:
    return PinciteError(Reason.DOCUMENT_CORRUPT, f"{cause}. Ask its sender for the file again.")


def corrupt(detail: str) -> PinciteError:
    """The error for a damaged file that its own program may be able to mend."""
    return PinciteError(
        Reason.DOCUMENT_CORRUPT,
        f"The file is damaged: {detail}. Open it in its own program and save it again.",
    )


def too_large(detail: str) -> PinciteError:
    return PinciteError(Reason.LIMIT_EXCEEDED, f"{detail}. Split or simplify the file.")


def too_deep() -> PinciteError:
    return too_large(f"The file's markup is nested over {MAX_NESTING} deep")


def blank() -> PinciteError:
    return PinciteError(Reason.DOCUMENT_EMPTY, "Every page is blank. Is it the right file?")


def unsupported(what: str = "this format") -> PinciteError:
    message = f"Pincite does not read {what}. Print or save it as an ordinary PDF."
    return PinciteError(Reason.FORMAT_UNSUPPORTED, message)


def password_needed(given: str) -> PinciteError:
    cause = "The password does not open this PDF" if given else "The PDF is locked with a password"
    return PinciteError(
        Reason.PASSWORD_REQUIRED, f"{cause}. Give its password (--password on the command line)."
    )


def unreadable() -> PinciteError:
    message = "The file makes its reader fail, so it is probably damaged. Print it to a new PDF."
    return PinciteError(Reason.DOCUMENT_CORRUPT, message)


def out_of_memory() -> PinciteError:
    return PinciteError(
        Reason.LIMIT_EXCEEDED,
        "Reading the file takes more memory than the parser may use. "
        "Split or simplify it, or raise PINCITE_PARSER_MEMORY_BYTES.",
    )


def out_of_time(seconds: float) -> PinciteError:
    return PinciteError(
        Reason.LIMIT_EXCEEDED,
        f"Opening the file, or one page of it, takes over {seconds:g} seconds. "
        "Print it to a new PDF, or raise PINCITE_PARSER_STEP_SECONDS.",
    )

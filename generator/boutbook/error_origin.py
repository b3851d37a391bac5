"""Attribution of an exception to Boutbook or to a library, from its traceback.

A library that parses users' files may raise any type of exception for bad input. The origin tells
those from Boutbook's own bugs, which must not be reported as errors in a user's file.
"""

from traceback import walk_tb


def is_raised_by_library(error: BaseException, library: str) -> bool:
    """Return whether the package `library` ran after the last Boutbook frame of the traceback."""
    is_in_library = False
    for frame, _line_number in walk_tb(error.__traceback__):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package in (library, __package__):
            is_in_library = package == library
    return is_in_library

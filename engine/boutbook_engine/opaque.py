"""A stand-in for a number, which finds out whether a step looks at it."""

from typing import NoReturn


class Opaque:
    """Calls `_refuse` at every use that its subclass doesn't define.

    It is not an `int`, because Python reads those without asking.
    """

    __slots__ = ()

    def _refuse(self) -> NoReturn:
        raise NotImplementedError

    def _used(self, *_: object) -> NoReturn:
        self._refuse()

    # `isinstance` reads this when the type itself doesn't fit, and must not answer "no number".
    __class__ = property(_used)


_ARITHMETIC = "add sub mul truediv floordiv mod divmod pow lshift rshift and or xor"
_OTHER_USES = (
    "eq ne lt le gt ge hash bool int index float neg pos abs invert round "
    "str repr format getattr reduce_ex"
)
for _use in (*_OTHER_USES.split(), *(r + use for use in _ARITHMETIC.split() for r in ("", "r"))):
    setattr(Opaque, f"__{_use}__", Opaque._used)

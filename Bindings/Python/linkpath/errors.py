"""What LinkPath raises, and what it warns of."""


class _Coded(Exception):
    """Has a `code`, which is stable and for programs, and a `message`, which is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code: str = code
        self.message: str = message

    def __str__(self) -> str:
        return f"{self.message} [{self.code}]"


class Error(_Coded, ValueError):
    """Input that was refused. `code` is a stable name for the kind of failure, such as "invalid-option"."""


class LayoutWarning(_Coded, UserWarning):
    """Something in the input that was repaired or ignored. `code` is a stable name, such as "missing-glyphs"."""

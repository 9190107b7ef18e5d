"""How the rules say no."""


class Refusal(ValueError):
    """A move or a value breaks a rule. The message gives the reason; nothing has changed."""


def whole_number(value: object, what: str) -> int:
    """Guard a property that holds a whole number, zero or more."""
    if type(value) is not int or value < 0:
        raise Refusal(f"{what} must be a whole number, zero or more, not {value!r}")
    return value

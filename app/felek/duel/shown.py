"""A guard on the two "show" methods, which beginners write with `print` instead of `return`."""

from numbers import Real
from typing import cast

from felek.core.bilingual import Bilingual
from felek.core.refusal import Refusal
from felek.core.text import phrase


def number_shown(value: object, owner: Bilingual, method: str) -> int:
    """Give `value`, which `owner`'s `method` returned, or refuse it if it is no number."""
    if isinstance(value, (int, Real)):
        return cast(int, value)
    turkish = next(name for name, english in owner.turkish_names().items() if english == method)
    if value is None:
        reason = phrase("{method} gave nothing back. It must return the number, not only print it.")
    else:
        reason = phrase("{method} must return a number, not {value}.")
    names = f"{type(owner).__name__}.{turkish}() / {method}()"
    raise Refusal(reason.format(method=names, value=repr(value)))

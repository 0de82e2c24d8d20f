"""The operations of an expression: exact where possible, and bounded before they are computed."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction

from parcial_cli.notation.errors import Unreadable

Value = Fraction | float

LARGEST = 10**300
TOO_LARGE = "El número es demasiado grande: el máximo es 1e300."
_WORKING_DIGITS = 302  # room for 2^1000, the largest count that a calculation prints
_WORKING_LIMIT = 10**_WORKING_DIGITS
_EXACT_BITS = 4096  # a longer fraction carries on as a float
_DIVISION_BY_ZERO = "Hay una división por cero."


def bounded(value: Value) -> Value:
    if isinstance(value, float):
        if not abs(value) <= _WORKING_LIMIT:
            raise Unreadable(TOO_LARGE)
        return value
    if abs(value.numerator) > _WORKING_LIMIT * value.denominator:
        raise Unreadable(TOO_LARGE)
    return value if value.denominator.bit_length() <= _EXACT_BITS else float(value)


def _power(base: Value, exponent: Value) -> Value:
    if base == 0:
        if exponent < 0:
            raise Unreadable(_DIVISION_BY_ZERO)
        return Fraction(exponent == 0)
    if base < 0 and exponent != int(exponent):
        raise Unreadable("Hay una raíz de un número negativo.")
    if exponent * math.log10(math.fabs(base)) > _WORKING_DIGITS:
        raise Unreadable(TOO_LARGE)
    if isinstance(base, Fraction) and isinstance(exponent, Fraction) and exponent.denominator == 1:
        bits = max(base.numerator.bit_length(), base.denominator.bit_length())
        if bits * abs(exponent) <= _EXACT_BITS:
            return base**exponent.numerator
    return math.pow(base, exponent)


def exact_root(value: Fraction) -> Fraction | None:
    root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
    return root if (root.numerator**2, root.denominator**2) == value.as_integer_ratio() else None


def _square_root(value: Value) -> Value:
    if isinstance(value, Fraction) and value >= 0 and (root := exact_root(value)) is not None:
        return root
    return _power(value, 0.5)


def _logarithm(function: Callable[[Value], float]) -> Callable[[Value], float]:
    def logarithm(value: Value) -> float:
        if value <= 0:
            raise Unreadable("Hay un logaritmo de un número que no es positivo.")
        return function(value)

    return logarithm


def _sum(*terms: Value) -> Value:
    total = terms[0]
    for term in terms[1:]:
        total = bounded(total + term)
    return total


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": _sum,
    "-": operator.neg,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "sqrt": _square_root,
    "exp": math.exp,
    "ln": _logarithm(math.log),
    "log2": _logarithm(math.log2),
    "log10": _logarithm(math.log10),
    "tanh": math.tanh,
    "abs": abs,
    "floor": lambda value: Fraction(math.floor(value)),
    "ceil": lambda value: Fraction(math.ceil(value)),
    "max": max,
    "min": min,
    "e": lambda: math.e,
    "pi": lambda: math.pi,
}


def apply(operation: str, operands: Sequence[Value]) -> Value:
    try:
        return bounded(_OPERATIONS[operation](*operands))
    except Unreadable:
        raise
    except ZeroDivisionError:
        raise Unreadable(_DIVISION_BY_ZERO) from None
    except OverflowError:
        raise Unreadable(TOO_LARGE) from None
    except ValueError:  # a fraction so small that it is 0 as a float
        raise Unreadable("Hay un número demasiado chico para hacer la cuenta.") from None

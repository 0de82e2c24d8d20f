"""Builds a sympy expression from a parsed one. sympy's own parsers are never used: they run Python."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

import sympy

from parcial_cli.notation.arithmetic import TOO_LARGE
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.expression import Expression

_MAX_DEGREE = 1000
DIGITS = 60
_LARGEST = sympy.Float("1e303")

_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": sympy.Add,
    "-": operator.neg,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "sqrt": sympy.sqrt,
    "exp": sympy.exp,
    "ln": sympy.log,
    "log2": lambda value: sympy.log(value, 2),
    "log10": lambda value: sympy.log(value, 10),
    "tanh": sympy.tanh,
    "abs": sympy.Abs,
    "floor": sympy.floor,
    "ceil": sympy.ceiling,
    "max": sympy.Max,
    "min": sympy.Min,
    "e": lambda: sympy.E,
    "pi": lambda: sympy.pi,
}


def to_sympy(expression: Expression) -> Any:
    """Each symbol becomes a plain `sympy.Symbol` of its main spelling."""
    if not expression.symbols and isinstance(value := expression.evaluate({}), Fraction):
        return sympy.Rational(value.numerator, value.denominator)
    if expression.operation == "symbol":
        return sympy.Symbol(expression.name)
    # sympy expands (2x)^n at once, so the size is checked first.
    if _degree(expression) > _MAX_DEGREE:
        raise Unreadable(f"El exponente es demasiado grande: el máximo es {_MAX_DEGREE}.")
    return _OPERATIONS[expression.operation](*map(to_sympy, expression.operands))


def _degree(expression: Expression) -> float:
    """How far nested powers raise the innermost base."""
    degree = max(map(_degree, expression.operands), default=1.0)
    if expression.operation in ("^", "exp"):
        constants = [node for node in expression.operands[-1].nodes() if not node.symbols]
        degree *= max([1.0, *(abs(float(node.evaluate({}))) for node in constants)])
    return degree


def precise_value(expression: Expression, values: Mapping[str, Fraction], digits: int = DIGITS) -> Any:
    """The value as a sympy Float; Unreadable wherever `evaluate` is."""
    value = expression.evaluate(values)
    # A max of floats may be a fraction and still have picked the wrong side of a close call.
    compared = (operand.evaluate(values) for operand in _compared_operands(expression))
    if isinstance(value, Fraction) and all(isinstance(each, Fraction) for each in compared):
        return sympy.Float(sympy.Rational(value.numerator, value.denominator), digits)
    operands = [precise_value(operand, values, digits) for operand in expression.operands]
    result = _OPERATIONS[expression.operation](*operands).evalf(digits)
    # Floats miss the growth of (1 + 1e-20)^1e100, whose exponential would never end.
    if not (result.is_Float or result.is_Rational) or abs(result) > _LARGEST:
        raise Unreadable(TOO_LARGE)
    return result


def _compared_operands(expression: Expression) -> list[Expression]:
    return [operand for node in expression.nodes() if node.operation in ("max", "min") for operand in node.operands]

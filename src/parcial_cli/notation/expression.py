"""Arithmetic as people write it, parsed into a tree. Nothing typed is ever run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.notation.arithmetic import Value, apply, bounded
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.text import BRACKETS, MAX_LENGTH, clean
from parcial_cli.notation.tokens import Symbols, Token, tokenize
from parcial_cli.text import quoted

_MAX_DEPTH = 40
_OPENERS = ("(", "[", "{")  # of a function's arguments
_CLOSERS = BRACKETS | {"|": "|"}
_BRACKET_FUNCTIONS = {"|": "abs", "⌊": "floor", "⌈": "ceil"}
_LOOSE_NUMBERS = "Veo dos números sueltos: escribí uno solo, o poné la operación que los une."


class Expression(NamedTuple):
    """A `number`, a `symbol`, or an operation of `arithmetic` on its operands."""

    operation: str
    operands: tuple[Expression, ...] = ()
    number: Fraction = Fraction(0)
    name: str = ""

    def evaluate(self, values: Mapping[str, int | Value]) -> Value:
        """Exact unless a float or an irrational function takes part. Raises Unreadable where it is undefined."""
        if self.operation == "number":
            return self.number
        if self.operation == "symbol":
            value = values[self.name]
            return bounded(Fraction(value) if isinstance(value, int) else value)
        return apply(self.operation, [operand.evaluate(values) for operand in self.operands])

    def nodes(self) -> Iterator[Expression]:
        yield self
        for operand in self.operands:
            yield from operand.nodes()

    @property
    def symbols(self) -> frozenset[str]:
        """The main spelling of each symbol used."""
        return frozenset(node.name for node in self.nodes() if node.operation == "symbol")


def parse(
    text: str, symbols: Symbols = (), *, count: bool = False, longest: int = MAX_LENGTH, tight: bool = False
) -> Expression:
    """`count` reads 34.944 as thousands. `tight` reads `a/2b` as a/(2b), and `e^2b` and `ln 2b` likewise."""
    return _Parser(tokenize(clean(text, longest), symbols, count), tight).whole()


class _Parser:
    def __init__(self, tokens: list[Token], tight: bool) -> None:
        self.tokens = tokens
        self.tight = tight
        self.position = 0
        self.depth = 0
        self.closers: list[str] = []

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def take(self, *signs: str) -> str | None:
        token = self.next
        if token.kind != "sign" or token.text not in signs:
            return None
        self.position += 1
        return token.text

    def whole(self) -> Expression:
        if self.next.kind == "end":
            raise Unreadable("No escribiste ningún valor.")
        expression = self.sum()
        if self.position < len(self.tokens) - 1:
            raise self.unexpected()
        return expression

    def sum(self) -> Expression:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            terms.append(_signed(sign, self.product()))
        return Expression("+", tuple(terms)) if len(terms) > 1 else terms[0]

    def product(self) -> Expression:
        left = self.factor()
        while (sign := self.take("*", "/")) or self.juxtaposed():
            is_whole_division = sign == "/" and self.take("/")
            left = Expression(sign or "*", (left, self.factor()))
            if is_whole_division:
                left = Expression("floor", (left,))
        return left

    def factor(self) -> Expression:
        left = self.power()
        while self.tight and self.juxtaposed():
            left = Expression("*", (left, self.power()))
        return left

    def juxtaposed(self) -> bool:
        """Whether a factor follows with no sign before it, as in 2(3+1)."""
        previous, token = self.tokens[self.position - 1], self.next
        if token.kind == "number":
            if previous.kind == "number" or previous.text == "%":
                raise Unreadable(_LOOSE_NUMBERS)
            return True
        if token.text == "frac" and self.is_mixed_number():
            raise Unreadable("Un entero pegado a una fracción se lee de dos maneras: poné + o * entre los dos.")
        if token.kind == "sign":
            if previous.kind == "number" and self.is_restated():
                raise Unreadable(_LOOSE_NUMBERS)
            return token.text in _CLOSERS and self.closers[-1:] != [token.text]
        return token.kind != "end"

    def is_restated(self) -> bool:
        """Whether a lone number in brackets comes next, set apart: 45/98 (0,459) is no product."""
        if self.next.text != "(" or not self.next.spaced:
            return False
        ahead = self.tokens[self.position + 1 :]
        return ahead[0].kind == "number" and ahead[1].text in (")", "%")

    def is_mixed_number(self) -> bool:
        """Whether the fraction that comes next and the number before it could be two and a half."""
        written = "".join(token.text for token in self.tokens[self.position - 1 : self.position + 7])
        found = re.fullmatch(r"[0-9]+frac\{([0-9]+)\}\{([0-9]+)\}", written)
        return found is not None and int(found[1]) < int(found[2])

    def power(self) -> Expression:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise Unreadable(f"La cuenta tiene demasiados niveles: el máximo es {_MAX_DEPTH}.")
        if sign := self.take("+", "-"):
            result = _signed(sign, self.power())
        else:
            result = self.atom()
            if self.take("%"):
                result = Expression("/", (result, Expression("number", number=Fraction(100))))
            if self.take("^"):
                result = Expression("^", (result, self.factor() if result.operation == "e" else self.power()))
        self.depth -= 1
        return result

    def atom(self) -> Expression:
        token = self.next
        if opener := self.take(*_CLOSERS):
            (inner,) = self.enclosed(opener)
            return Expression(_BRACKET_FUNCTIONS[opener], (inner,)) if opener in _BRACKET_FUNCTIONS else inner
        if token.kind in ("sign", "end"):
            raise self.unexpected()
        self.position += 1
        if token.kind == "number":
            return Expression("number", number=token.value)
        if token.kind == "symbol":
            return Expression("symbol", name=token.text)
        return Expression(token.text) if token.kind == "constant" else self.call(token.text)

    def call(self, function: str) -> Expression:
        if function != "frac" and self.take("^"):  # tanh²(x)
            exponent = self.atom() if self.next.kind == "number" or self.next.text in ("(", "{") else None
            if exponent is None or exponent.operation != "number" or self.next.text == "^":
                raise Unreadable("Escribí el exponente después del argumento, como en tanh(x)^2.")
            return Expression("^", (self.call(function), exponent))
        if function == "frac":
            return Expression("/", (self.argument(self.power), self.argument(self.power)))
        if function == "ln" and (opener := self.take(*_OPENERS)):
            logarithms = tuple(Expression("ln", (each,)) for each in self.enclosed(opener, ";"))
            if len(logarithms) > 2:
                raise Unreadable("El logaritmo lleva un valor y, si querés, su base: log(8; 2).")
            return Expression("/", logarithms) if logarithms[1:] else logarithms[0]
        if function not in ("max", "min"):
            return Expression(function, (self.argument(self.factor),))
        opener = self.take(*_OPENERS)
        if not opener or len(arguments := self.enclosed(opener, ";", ",")) < 2:
            raise Unreadable(f"Separá los argumentos con «;», como en {function}(0; 2).")
        return Expression(function, tuple(arguments))

    def argument(self, bare: Callable[[], Expression]) -> Expression:
        opener = self.take(*_OPENERS)
        return self.enclosed(opener)[0] if opener else bare()

    def enclosed(self, opener: str, *separators: str) -> list[Expression]:
        self.closers.append(_CLOSERS[opener])
        items = [self.sum()]
        while self.take(*separators):
            items.append(self.sum())
        if not self.take(self.closers[-1]):
            raise Unreadable(f"Falta cerrar {quoted(opener)}.") if self.next.kind == "end" else self.unexpected()
        self.closers.pop()
        return items

    def unexpected(self) -> Unreadable:
        if self.next.kind == "end":
            return Unreadable("La cuenta quedó incompleta.")
        if self.next.text in (";", ","):
            return Unreadable("Veo más de un valor donde va uno solo. Los decimales van pegados a la coma: 0,25.")
        return Unreadable(f"No esperaba {quoted(self.next.text)} en ese lugar.")


def _signed(sign: str, operand: Expression) -> Expression:
    return Expression("-", (operand,)) if sign == "-" else operand

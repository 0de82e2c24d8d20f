def options(**named):
    return [item for name, value in named.items() for item in (f"--{name.replace('_', '-')}", value)]


def reals(rng, *shape):
    return rng.normal(0, 2, shape).round(3)


def both_classes(rng, size):
    return rng.permutation([0, 1, *rng.integers(0, 2, size - 2)])


def slope(function, at):
    """The complex step: a numerical derivative with no cancellation."""
    return function(at + 1e-20j).imag / 1e-20

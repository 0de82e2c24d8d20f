"""Each solver against scikit-learn, SciPy or an independent brute force, on seeded random inputs.

An oracle is the function of `oracles/` named after its calculation. It takes a random generator, and yields
arguments with the results expected of them.
"""

import numpy as np
import pytest
from calculations.oracles import basics, clustering, ensembles, networks, representations, searches, svm, trees

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.answers import plain

SUBJECTS = basics, clustering, ensembles, networks, representations, searches, svm, trees


def written(value):
    if isinstance(value, str) or np.ndim(value) == 0:
        return str(value)
    return (" | " if np.ndim(value) == 2 else "; ").join(map(written, value))


@pytest.mark.parametrize("name", catalog.NAMES)
def test_solver_agrees_with_its_oracle(name):
    function = name.replace("-", "_")
    (oracle,) = (getattr(subject, function) for subject in SUBJECTS if hasattr(subject, function))
    for seed in range(12):
        for arguments, expected in oracle(np.random.default_rng(seed)):
            worked = catalog.load(name).run([written(argument) for argument in arguments])
            for key, value in expected.items():
                got = plain(worked.result(key).value)
                assert np.shape(got) == np.shape(value), (arguments, key)
                np.testing.assert_allclose(got, value, rtol=1e-7, atol=1e-8, err_msg=f"{arguments} {key}")

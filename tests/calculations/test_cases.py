"""Cases for `parcial calc`: arguments with their results, typed answers with their grade, and inputs to refuse."""

import json
from pathlib import Path

import numpy as np
import pytest

FILES = [Path(__file__).with_name(name) for name in ("cuentas.jsonl", "conformance.jsonl")]
LINES = [line for path in FILES for line in path.read_text(encoding="utf-8").split("\n")]
CASES = [json.loads(line) for line in LINES if line]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"][0])
def test_case(parcial, case):
    typed = [f"--respuesta={case['respuesta']}"] if "respuesta" in case else []
    run = parcial("calc", *case["args"], *typed, "--json")
    if case.get("rechazo"):
        assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    elif typed:
        assert run.json["correccion"]["estado"] in case["estado"]
        assert run.json["correccion"]["error"] or not case.get("diagnostico")
    else:
        for name, expected in case["resultados"].items():
            np.testing.assert_allclose(run.json["resultados"][name], expected, rtol=1e-8, atol=1e-12)

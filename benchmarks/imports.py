"""Times `parcial banco importar` on 5,000 questions of each format. Run: python benchmarks/imports.py"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

QUESTIONS = 5000
OPTIONS = ("La varianza", "El sesgo", "El ruido", "Nada de eso")


def statement(n: int) -> str:
    return f"Con {n} árboles y \\(p = 0,{n}\\), ¿qué baja al promediar sus predicciones?"


def gift(n: int) -> str:
    return f"::Bosque {n}::{statement(n)} {{={' ~'.join(OPTIONS)}#No cambia. ####Se compensan.}}\n\n"


def aiken(n: int) -> str:
    options = "".join(f"{letter}. {option}\n" for letter, option in zip("ABCD", OPTIONS, strict=True))
    return f"{statement(n)}\n{options}ANSWER: A\n\n"


def moodle(n: int) -> str:
    answers = (f'<answer fraction="{100 * (each == OPTIONS[0])}"><text>{each}</text></answer>' for each in OPTIONS)
    text = f'<questiontext format="html"><text><![CDATA[<p>{statement(n)}</p>]]></text></questiontext>'
    return f'<question type="multichoice"><name><text>Bosque {n}</text></name>{text}{"".join(answers)}</question>\n'


FILES: dict[str, tuple[str, str, Callable[[int], str], str]] = {
    "GIFT": ("a.gift", "", gift, ""),
    "Aiken": ("b.txt", "", aiken, ""),
    "Moodle XML": ("c.xml", "<quiz>", moodle, "</quiz>"),
    "Anki": ("d.txt", "#html:true\n", lambda n: f"<div>{statement(n)}</div>\t<b>{OPTIONS[0]}</b>\n", ""),
    "CSV": ("e.csv", "pregunta;respuesta\n", lambda n: f"{statement(n)};{OPTIONS[0]}\n", ""),
}


def timed(source: Path) -> str:
    command = [sys.executable, "-m", "parcial_cli", "banco", "importar", source.name]
    start, used = time.perf_counter(), sum(os.times()[2:4])
    said = subprocess.check_output(command, cwd=source.parent, env=os.environ | {"PARCIAL_HOME": str(source.parent)})
    assert f"{QUESTIONS} preguntas".encode() in said, said
    return f"{time.perf_counter() - start:.1f} s ({sum(os.times()[2:4]) - used:.1f} s of CPU)"


if __name__ == "__main__":
    print("| Format | First import | Again, one question in ten reworded |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for form, (name, opening, question, closing) in FILES.items():
            source, text = Path(folder, name), opening + "".join(map(question, range(QUESTIONS))) + closing
            source.write_text(text, encoding="utf-8")
            first = timed(source)
            source.write_text(text.replace("7 árboles", "7 modelos"), encoding="utf-8")
            print(f"| {form} | {first} | {timed(source)} |", flush=True)

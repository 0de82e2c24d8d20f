"""Moves the pictures of a question out of its texts and into files beside the bank."""

import base64
import re
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from parcial_cli.errors import UserError
from parcial_cli.exercise.images import MAX_IMAGE_MB, image_format, inside, read_image
from parcial_cli.importing.conversion import QuestionDict, option_texts
from parcial_cli.importing.draft import PICTURE_CLOSES, PICTURE_OPENS, Draft
from parcial_cli.questions.texts import map_texts

_PICTURE = re.compile(f"{PICTURE_OPENS}([^{PICTURE_CLOSES}]*){PICTURE_CLOSES}")


class PictureFiles:
    def __init__(self, source_folder: Path, folder_name: str) -> None:
        self.files: dict[str, bytes] = {}  # by path from the bank's file
        self._source_folder, self._folder_name = source_folder, folder_name

    def taken_from(self, question: QuestionDict, draft: Draft) -> QuestionDict:
        """Each leaves «[imagen 1]» in its place."""
        shown: list[str] = []

        def label(found: re.Match[str]) -> str:
            if path := self._stored(found[1], draft):
                if path not in shown:
                    shown.append(path)
                return f"[imagen {shown.index(path) + 1}]"
            name = "incrustada" if found[1].startswith("data:") else unquote(found[1]).rpartition("/")[2][:80]
            draft.losses.append(f"Falta «{name}»: solo se traen imágenes incluidas en el archivo o en su carpeta.")
            return f"[falta {name}]"

        # Those seen before answering take the first numbers.
        for text in (question["enunciado"], *option_texts(question)):
            _PICTURE.sub(label, text)
        asked = len(shown)
        question = map_texts(partial(_PICTURE.sub, label), question)
        images = {"imagen": shown[:asked], "imagen_solucion": shown[asked:]}
        return question | {key: paths if len(paths) > 1 else paths[0] for key, paths in images.items() if paths}

    def _stored(self, source: str, draft: Draft) -> str | None:
        try:
            data = self._data(source, draft)
        except (UserError, ValueError, OSError):
            return None
        if len(data) > MAX_IMAGE_MB * 2**20 or not (suffix := image_format(data)):
            return None
        # Named by content, so that writing it never replaces another picture.
        path = f"{self._folder_name}/{sha256(data).hexdigest()[:12]}.{suffix}"
        self.files[path] = data
        return path

    def _data(self, source: str, draft: Draft) -> bytes:
        if source.startswith("data:"):
            return base64.b64decode(source.partition(";base64,")[2])
        name = unquote(source.partition("?")[0])
        if name in draft.files:
            return draft.files[name]
        for folder in (self._source_folder, self._source_folder / "collection.media"):
            if (path := inside(self._source_folder, folder / name)) and Path(path).is_file():
                return read_image(path)[0]
        return b""

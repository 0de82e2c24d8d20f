"""The one error that reaches the user as a plain message."""

import errno

from parcial_cli.text import one_line

_SYSTEM_REASONS = {
    errno.ENOENT: "no existe",
    errno.EACCES: "no hay permiso",
    errno.EPERM: "no hay permiso",
    errno.EROFS: "el disco es de solo lectura",
    errno.ENOSPC: "el disco está lleno",
    errno.EFBIG: "el archivo supera el tamaño permitido",
    errno.EISDIR: "es una carpeta",
    errno.ENOTDIR: "una parte de la ruta no es una carpeta",
    errno.EEXIST: "ya hay un archivo con ese nombre",
    errno.ENAMETOOLONG: "el nombre es demasiado largo",
}


class UserError(Exception):
    """Bad input or an unusable file. Its text, in Spanish, is printed on stderr and the exit status is 2."""

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))  # it may quote a file's name, or what was typed


def describe(error: OSError) -> str:
    """Why a file operation failed, in Spanish."""
    return _SYSTEM_REASONS.get(error.errno or 0) or f"error del sistema ({error.strerror})"

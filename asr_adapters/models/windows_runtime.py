"""Checks for the system libraries that the Windows wheels of CTranslate2 and onnxruntime link to."""

import ctypes
import sys

from asr_adapters.errors import MachineError

_VISUAL_CPP_LIBRARIES = ("msvcp140.dll", "msvcp140_1.dll")


def check_visual_cpp_runtime() -> None:
    """Raise `MachineError` with the name of a missing library, which "DLL load failed" omits."""
    if sys.platform != "win32":
        return
    for library_name in _VISUAL_CPP_LIBRARIES:
        try:
            ctypes.CDLL(library_name)
        except OSError as error:
            raise MachineError(
                f"{library_name} is missing. Install the Microsoft Visual C++ Redistributable from "
                "https://aka.ms/vs/17/release/vc_redist.x64.exe, then run this command again."
            ) from error

"""Checks that an uploaded picture is one that a browser can display."""

import io
from xml.etree import ElementTree

from PIL import Image

from dialogue_flows.authoring.flow_loader import MAX_PICTURE_BYTES, PICTURE_TYPES


def is_displayable_picture(content: bytes, suffix: str) -> bool:
    if suffix not in PICTURE_TYPES or len(content) > MAX_PICTURE_BYTES:
        return False
    try:
        if suffix == ".svg":
            return ElementTree.fromstring(content).tag == "{http://www.w3.org/2000/svg}svg"
        # Browsers detect a raster format from the content, so it need not match `suffix`.
        Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP", "GIF", "AVIF"]).verify()
    except OSError, SyntaxError, ValueError, LookupError, Image.DecompressionBombError:
        return False
    return True

"""QR pictures of links."""

import segno


def qr_picture(link: str) -> str:
    """A `data:` URL. It has its own white ground, because scanners fail on a dark page."""
    return str(segno.make_qr(link, error="m").svg_data_uri(scale=6, light="white"))

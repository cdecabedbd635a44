"""The one way from any transport into the schema, so that every limit holds on all of them alike."""

from api.gateway.gateway import Gateway
from api.gateway.responses import Rendered, failure_text

__all__ = ["Gateway", "Rendered", "failure_text"]

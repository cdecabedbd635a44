"""The routes that an operator's tools call: /healthz, /readyz and /metrics."""

import asyncio

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import PlainTextResponse, Response

from api.monitoring import metrics

_SECONDS_BETWEEN_SAMPLES = 0.5
_UNCACHED = {"Cache-Control": "no-store"}

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> Response:
    """Says only that the process answers. It ignores the database, which a restart would not mend."""
    return PlainTextResponse("ok\n", headers=_UNCACHED)


@router.api_route("/readyz", methods=["GET", "HEAD"])
async def readiness(request: Request) -> Response:
    if request.app.state.connections.closing:
        return PlainTextResponse("the server is stopping\n", 503, _UNCACHED)
    if (report := await request.app.state.health.check()) is None:
        return PlainTextResponse("the database is unavailable\n", 503, _UNCACHED)
    if not report.can_write:
        return PlainTextResponse("the database is refusing writes\n", 503, _UNCACHED)
    return PlainTextResponse("ready\n", headers=_UNCACHED)


@router.get("/metrics")
async def scrape(request: Request) -> Response:
    if not request.app.state.metrics_access.admits(request.headers.get("authorization", "")):
        return PlainTextResponse("send the metrics token\n", 401, {"WWW-Authenticate": "Bearer", **_UNCACHED})
    report = await request.app.state.health.check()
    _sample(request.app)
    return Response(metrics.exposition(report), headers=_UNCACHED, media_type=metrics.MEDIA_TYPE)


async def keep_sampling(app: FastAPI) -> None:
    """Another worker may be the one that is scraped, so each keeps its own gauges fresh."""
    while True:
        _sample(app)
        await asyncio.sleep(_SECONDS_BETWEEN_SAMPLES)


def _sample(app: FastAPI) -> None:
    metrics.SUBSCRIBERS.set(app.state.services.admission.subscribers)
    metrics.CONNECTIONS.set(len(app.state.connections))

FROM python:3.14-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/ludolog \
    && /opt/ludolog/bin/pip install --no-cache-dir --constraint constraints.txt '.[parquet]'

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home ludolog && install -d -o ludolog -m 700 /data
COPY --from=build /opt/ludolog /opt/ludolog
ENV PATH=/opt/ludolog/bin:$PATH PYTHONUNBUFFERED=1 LUDOLOG_HOST=0.0.0.0
USER ludolog
# With no LUDOLOG_DATABASE, matches go to ludolog.db in here.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=7)"]
ENTRYPOINT ["ludolog"]
CMD ["serve"]

# docs/far-away.md says how to run this behind TLS.
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The build fetches a Node of its own for the page, which stays behind in this stage.
RUN python -m venv /opt/landnam \
    && /opt/landnam/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/landnam /opt/landnam
RUN useradd --uid 10001 --no-create-home --home-dir /data landnam \
    && install -d -m 700 -o landnam -g landnam /data
ENV PATH=/opt/landnam/bin:$PATH \
    LANDNAM_HOST=0.0.0.0 \
    LANDNAM_PORT=8765 \
    LANDNAM_BROWSER=false \
    LANDNAM_DATABASE=sqlite:////data/games.db \
    XDG_CACHE_HOME=/data/cache
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8765
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import http.client, os; line = http.client.HTTPConnection('127.0.0.1', int(os.environ['LANDNAM_PORT']), timeout=10); line.request('HEAD', '/healthz'); raise SystemExit(line.getresponse().status != 200)"]
CMD ["landnam", "serve"]

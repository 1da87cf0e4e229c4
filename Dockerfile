# The server, with the extras for a cluster and for sign-in. See docs/docker.md.

FROM python:3.11-bookworm AS build
COPY . /source
RUN python -m venv /opt/paizhuo \
    && /opt/paizhuo/bin/pip install --no-cache-dir --prefer-binary "/source[cluster,sign-in]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group paizhuo && install -d -o paizhuo -g paizhuo /data
COPY --from=build /opt/paizhuo /opt/paizhuo
ENV PATH=/opt/paizhuo/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    PAIZHUO_HOST=0.0.0.0 \
    PAIZHUO_PORT=8000 \
    PAIZHUO_DB=/data/paizhuo.db
USER 10001:10001
# A studio's files go here.
WORKDIR /app
VOLUME /data
EXPOSE 8000
# A node that lacks only Redis still serves. http.client, unlike urllib, ignores http_proxy.
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["python", "-c", \
    "import http.client, os; \
    server = http.client.HTTPConnection('127.0.0.1', int(os.environ['PAIZHUO_PORT'])); \
    server.request('GET', '/healthz?only=database'); \
    raise SystemExit(server.getresponse().status != 200)"]
# With no shell in between, the server itself gets SIGTERM, and drains.
ENTRYPOINT ["paizhuo"]
CMD ["serve"]

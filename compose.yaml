# Two nodes behind nginx, with PostgreSQL and Redis. See docs/docker.md.

name: paizhuo

x-node: &node
  build: ${STUDIO:-.}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-node-environment: &node-environment
  PAIZHUO_DB: postgresql://paizhuo@postgres:5432/paizhuo
  PGPASSWORD: ${POSTGRES_PASSWORD:?see docs/docker.md}
  PAIZHUO_REDIS: redis://:${REDIS_PASSWORD:?see docs/docker.md}@redis:6379
  PAIZHUO_TRUST_PROXY: "true"
  PAIZHUO_ADMIN_TOKEN: # as in your environment; without one there is no admin API

services:
  node-a:
    <<: *node
    environment:
      <<: *node-environment
      PAIZHUO_PUBLIC_URL: ${SITE_URL:-http://127.0.0.1:8000}/node/a
    networks:
      default: { ipv4_address: 10.213.0.251 }
    ports:
      - 127.0.0.1:8001:8000 # the console, for this machine alone

  node-b:
    <<: *node
    environment:
      <<: *node-environment
      PAIZHUO_PUBLIC_URL: ${SITE_URL:-http://127.0.0.1:8000}/node/b
    networks:
      default: { ipv4_address: 10.213.0.252 }

  nginx:
    image: nginx:stable
    restart: unless-stopped
    stop_signal: SIGTERM # the image's own waits for every socket to close
    ports:
      - ${LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - ./docs/nginx.conf:/site.conf:ro
    # One edit both opens the port and shuts /admin, so that neither can happen alone.
    command:
      - sh
      - -ec
      - |
        {
          echo 'daemon off; worker_processes auto; worker_rlimit_nofile 16384;'
          echo 'events { worker_connections 16384; } http {'
          sed -e 's|listen 127.0.0.1:8000;|listen 0.0.0.0:8000; location ~ ^(/node/[^/]+)?/admin { return 404; }|' \
              -e 's|127.0.0.1:8001|10.213.0.251:8000|' \
              -e 's|127.0.0.1:8002|10.213.0.252:8000|' /site.conf
          echo '}'
        } > /etc/nginx/nginx.conf
        exec nginx -c /etc/nginx/nginx.conf

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: paizhuo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/docker.md}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers only on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=paizhuo]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?see docs/docker.md}"]

# nginx looks a name up only when it starts, so the nodes keep their addresses. Docker gives the
# others theirs from the low end.
networks:
  default:
    ipam:
      config:
        - subnet: 10.213.0.0/24

volumes:
  postgres:

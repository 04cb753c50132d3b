# Staydesk on one machine. docs/deployment.md says what to put in .env.
name: staydesk

x-staydesk: &staydesk
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 90s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://staydesk:${POSTGRES_PASSWORD:?set it in .env}@database/staydesk
    CELERY_BROKER_URL: redis://broker/0
    STAYDESK_URL: https://${DOMAIN:?set it in .env}
    STAYDESK_TRUSTED_PROXIES: "*" # The web server publishes no port, so requests come through the proxy.
  volumes:
    - data:/data
  depends_on:
    migrate: { condition: service_completed_successfully }
    broker: { condition: service_healthy }

services:
  migrate:
    <<: *staydesk
    command: [migrate]
    restart: "no"
    depends_on:
      database: { condition: service_healthy }

  web:
    <<: *staydesk
    command: [web, --host, 0.0.0.0, --processes, "2"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      start_period: 30s

  worker:
    <<: *staydesk
    command: [worker, --queues, live, desk]

  backfill-worker:
    <<: *staydesk
    command: [worker, --queues, backfill]

  scheduler:
    <<: *staydesk
    command: [scheduler]

  proxy:
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${DOMAIN}", --to, "web:8000"]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

  database:
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    environment:
      POSTGRES_USER: staydesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, staydesk]
      interval: 5s

  broker:
    image: redis:7
    command: [redis-server, --save, ""] # Jobs are rows in the database, so the broker has nothing to keep.
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  certificates:
  data:
  database:

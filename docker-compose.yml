# Two servers behind nginx, on http://localhost:5050. Put DB_PASS and ADMIN_TOKEN in .env, then:
#   docker compose up --build --wait
# `--profile monitoring` adds Prometheus and Grafana. See docs/OPERATION_GUIDE.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build:
    context: .
    dockerfile: server/deploy/Dockerfile
  init: true
  mem_limit: 512m
  # A server hands its matches over within 10 s.
  stop_grace_period: 15s
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

x-settings: &settings
  DB_URL: postgres://postgres:5432/arcadehub
  DB_USER: arcadehub
  DB_PASS: ${DB_PASS:?Put DB_PASS in .env, such as the output of openssl rand -hex 24}
  REDIS_URL: redis://redis:6379
  ADMIN_TOKEN: ${ADMIN_TOKEN:?Put ADMIN_TOKEN in .env, such as the output of openssl rand -hex 24}
  # For Prometheus. Outside this network the admin ports are on loopback only.
  ADMIN_HOST: 0.0.0.0
  TRUST_PROXY: ${TRUST_PROXY:-on}
  # An empty value counts as unset.
  JWT_SECRET: ${JWT_SECRET:-}
  ALLOWED_ORIGINS: ${ALLOWED_ORIGINS:-}
  PLAYERS_PER_ADDRESS: ${PLAYERS_PER_ADDRESS:-}
  MAX_ROOMS: ${MAX_ROOMS:-}
  BACKUP_SCHEDULE: ${BACKUP_SCHEDULE:-}
  TZ: ${TZ:-UTC}
  CHAT: ${CHAT:-}
  SIGN_UP: ${SIGN_UP:-}
  MATCH_BY_RATING: ${MATCH_BY_RATING:-}
  SYNC_CHECK_TICKS: ${SYNC_CHECK_TICKS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

services:
  server1:
    <<: *server
    environment:
      <<: *settings
      PUBLIC_ADDRESS: /n1
    ports:
      - 127.0.0.1:8081:8080
    networks:
      default:
        ipv4_address: 172.29.50.11

  server2:
    <<: *server
    environment:
      <<: *settings
      PUBLIC_ADDRESS: /n2
    ports:
      - 127.0.0.1:8082:8080
    networks:
      default:
        ipv4_address: 172.29.50.12

  nginx:
    <<: *service
    image: nginx:1.28-alpine
    user: nginx
    ports:
      - ${PORT:-5050}:5050
    volumes:
      - ./server/deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    healthcheck:
      test: [CMD, wget, -qO-, 'http://127.0.0.1:5050/health']
      interval: 5s
    depends_on:
      server1:
        condition: service_healthy
      server2:
        condition: service_healthy

  postgres:
    <<: *service
    # The image's pg_dump has the same major version.
    image: postgres:17-alpine
    environment:
      POSTGRES_DB: arcadehub
      POSTGRES_USER: arcadehub
      POSTGRES_PASSWORD: ${DB_PASS:?Put DB_PASS in .env, such as the output of openssl rand -hex 24}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start's temporary server answers on the Unix socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, arcadehub]
      interval: 2s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-alpine
    # All that it holds is built again after a restart.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    profiles: [monitoring]
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./server/deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./server/deploy/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    profiles: [monitoring]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${ADMIN_TOKEN:?Put ADMIN_TOKEN in .env, such as the output of openssl rand -hex 24}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - ./server/deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./server/deploy/grafana/dashboards:/var/lib/grafana/dashboards:ro
      - grafana:/var/lib/grafana

networks:
  default:
    # nginx looks the servers up once, so each keeps its address when an upgrade replaces it.
    ipam:
      config:
        - subnet: 172.29.50.0/24
          ip_range: 172.29.50.128/25

volumes:
  data:
  postgres:
  prometheus:
  grafana:

# From the repository's root: docker build -f server/deploy/Dockerfile -t arcadehub .

# The full image has the compilers, for a system that SQLite's makers publish no binary for.
FROM node:24-trixie AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && npm rebuild better-sqlite3

FROM node:24-trixie AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM node:24-trixie-slim
# pg_dump refuses a newer server, so this version and the one in docker-compose.yml go up together.
RUN apt-get update \
  && apt-get install -y --no-install-recommends curl postgresql-client-17 \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data \
  && ln -s /app/dist/server/src/cli/arcadehub.js /usr/local/bin/arcadehub
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY LICENSE ./

# Within 512 MB, the heap leaves room for sockets' buffers and for pg_dump.
ENV NODE_ENV=production NODE_OPTIONS=--max-old-space-size=320 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 5050
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s \
  CMD curl -fsk "http${TLS_CERT:+s}://127.0.0.1:${PORT:-5050}/health" || exit 1
# With no shell between, so that SIGTERM reaches the server.
ENTRYPOINT ["arcadehub"]

# The bot with a Postgres server. Put the COLLAR_ settings in a file named .env beside this one.
# Put a value that has a $ in single quotes there, or Compose cuts the word after it out.
services:
  collar:
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      # The connection never leaves Compose's own network, so it needs no TLS.
      DATABASE_URL: postgres://collar:${POSTGRES_PASSWORD:-collar}@postgres/collar?sslmode=disable
      COLLAR_HOME: /data
      COLLAR_HTTP: 0.0.0.0:2702
    ports:
      - 127.0.0.1:2702:2702
    volumes:
      - home:/data
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:2702/health').then((reply) => process.exit(Number(!reply.ok)), () => process.exit(1))"
      interval: 30s
      timeout: 10s
      start_period: 60s

  # It publishes no port, so only the bot can reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: collar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-collar}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "collar"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  home:
  database:

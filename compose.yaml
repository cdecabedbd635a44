# Ludolog on PostgreSQL. Set POSTGRES_PASSWORD, then: docker compose up --build
services:
  ludolog:
    build: .
    environment:
      LUDOLOG_DATABASE: postgresql://ludolog@postgres/ludolog
      LUDOLOG_WORKERS: "2"
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    ports:
      - "127.0.0.1:8000:8000" # for a proxy on this host, which adds TLS
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 35s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: ludolog
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=ludolog"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:

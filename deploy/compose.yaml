# From the checkout's top folder, beside .env: docker compose -f deploy/compose.yaml up -d --build
name: kartishki

services:
  bot:
    build: ..
    restart: unless-stopped
    env_file:
      # Raw, so that the bot reads each value as it does under `make run`: Compose would expand a `$`.
      - path: ../.env
        format: raw
    environment:
      # These win over .env. Inside the container 127.0.0.1, or another port, would cut Caddy off.
      HTTP_HOST: 0.0.0.0
      HTTP_PORT: "8080"
    volumes:
      # The database, and its daily copies in /data/backups unless BACKUP_DIR says otherwise.
      - data:/data
    # For a reverse proxy of your own on this machine.
    # ports: ["127.0.0.1:8080:8080"]
    ulimits:
      nofile: 65536
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    logging:
      driver: local

  # For the live table or a webhook: DOMAIN=cards.example.org docker compose --profile https ...
  # Or keep DOMAIN in .env, and say: docker compose --env-file .env --profile https ...
  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    # The container checks DOMAIN itself, because Compose would demand it even with this profile off.
    command:
      - sh
      - -c
      - |
        : "$${DOMAIN:?give Compose the name for the certificate, as in DOMAIN=cards.example.org}"
        exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
    environment:
      DOMAIN: ${DOMAIN:-}
      BOT_ADDRESS: bot:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
    # The same as the manual's `docker run` uses, so that changing from one to the other keeps the database.
    name: kartishki

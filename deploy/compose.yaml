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
    volumes:
      - data:/data
    # For a webhook, behind a reverse proxy on this machine.
    # ports: ["127.0.0.1:8080:8080"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    logging:
      driver: local

volumes:
  data:
    # The same as the manual's `docker run` uses, so that changing from one to the other keeps the database.
    name: kartishki

# Landnam behind Caddy, which gets the certificate. docs/far-away.md has the steps.
name: landnam

services:
  landnam:
    build: .
    restart: unless-stopped
    init: true
    # No port is published, so every visitor comes through Caddy.
    environment:
      LANDNAM_PUBLIC_URL: https://${LANDNAM_DOMAIN:?Put the name of your server in .env}
      LANDNAM_PASSWORD: ${LANDNAM_PASSWORD:?Put a password for making tables in .env}
      LANDNAM_LOG_LEVEL: info
      # Only Caddy is believed about a visitor's address.
      FORWARDED_ALLOW_IPS: &caddy-address 10.87.65.2
    volumes:
      - games:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      landnam:
        condition: service_healthy
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    networks:
      default:
        ipv4_address: *caddy-address
    environment:
      LANDNAM_DOMAIN: ${LANDNAM_DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        # Docker hands out only the upper half, so Caddy's address stays free for it.
        - subnet: 10.87.65.0/24
          ip_range: 10.87.65.128/25
          gateway: 10.87.65.1

volumes:
  games:
  certificates:

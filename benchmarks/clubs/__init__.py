"""The figures in docs/club-server.md. Linux only. Each server is new, and on loopback."""

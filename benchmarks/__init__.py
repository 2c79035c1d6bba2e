"""`make bench`: real games against the real server, on loopback. It reads /proc, so needs Linux."""

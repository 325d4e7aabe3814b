# Made-up vehicles that wander from Midtown, each reporting once a minute, as JSON lines.
# awk -v now="$(date +%s)" -f pings.awk
BEGIN {
  srand(4)
  for (id = 0; id < 20; id++) {
    lat = 40.755
    lng = -73.985
    for (minute = 60; minute > 0; minute--) {
      lat += 0.006 * (rand() - rand())
      lng += 0.006 * (rand() - rand())
      printf "{\"vehicleId\":%d,\"lat\":%.6f,\"lng\":%.6f,\"ts\":%.0f}\n",
        id, lat, lng, 1000 * (now - 60 * minute)
    }
  }
}

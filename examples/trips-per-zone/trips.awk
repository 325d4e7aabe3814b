# Made-up pickups around Manhattan over the last day, as JSON lines.
# awk -v now="$(date +%s)" -f trips.awk
BEGIN {
  srand(3)
  rows = 20000
  for (i = 0; i < rows; i++) {
    printf "{\"tripId\":%d,\"lat\":%.6f,\"lng\":%.6f,\"fare\":%.2f,\"ts\":%.0f}\n",
      i, 40.76 + 0.08 * (rand() - rand()), -73.98 + 0.06 * (rand() - rand()), 6 + 40 * rand(),
      1000 * (now - 86400 * (1 - i / rows))
  }
}

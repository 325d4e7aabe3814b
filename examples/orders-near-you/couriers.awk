# Made-up couriers, each reporting 20 positions a minute apart, as JSON lines.
# awk -v now="$(date +%s)" -f couriers.awk
BEGIN {
  srand(2)
  for (minute = 20; minute > 0; minute--) {
    for (id = 0; id < 300; id++) {
      step = id in lat ? 0.005 : 0.1
      lat[id] += step * (rand() - rand())
      lng[id] += step * (rand() - rand())
      printf "{\"courierId\":%d,\"status\":\"%s\",\"lat\":%.6f,\"lng\":%.6f,\"ts\":%.0f}\n",
        id, (rand() < 0.5 ? "free" : "busy"), 37.77 + lat[id], -122.42 + lng[id],
        1000 * (now - 60 * minute)
    }
  }
}

# Made-up visits around London over the last day, as JSON lines.
# awk -v now="$(date +%s)" -f visits.awk
BEGIN {
  srand(5)
  rows = 20000
  split("cafe shop park", kinds)
  for (i = 0; i < rows; i++) {
    spread = 0.2 * rand()
    printf "{\"kind\":\"%s\",\"lat\":%.6f,\"lng\":%.6f,\"minutes\":%d,\"ts\":%.0f}\n",
      kinds[1 + i % 3], 51.51 + spread * (rand() - rand()), -0.12 + 1.6 * spread * (rand() - rand()),
      1 + 90 * rand(), 1000 * (now - 86400 * (1 - i / rows))
  }
}

# Made-up orders around San Francisco over the last hour, as JSON lines.
# awk -v now="$(date +%s)" -f orders.awk
BEGIN {
  srand(1)
  rows = 20000
  for (i = 0; i < rows; i++) {
    printf "{\"orderId\":%d,\"lat\":%.6f,\"lng\":%.6f,\"total\":%.2f,\"ts\":%.0f}\n",
      i, 37.77 + 0.3 * (rand() - rand()), -122.42 + 0.4 * (rand() - rand()), 5 + 60 * rand(),
      1000 * (now - 3600 * (1 - i / rows))
  }
}

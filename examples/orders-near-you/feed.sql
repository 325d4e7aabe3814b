-- Orders within 16 km in the last 30 minutes, newest first.
SELECT orderId, total, ST_Distance(geo, ST_Point(-122.42, 37.77, 1)) AS metres
FROM orders
WHERE ST_Distance(geo, ST_Point(-122.42, 37.77, 1)) < 16000
  AND ts > ago('PT30M')
ORDER BY ts DESC
LIMIT 20

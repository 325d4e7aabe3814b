-- Each ping at which a vehicle had entered or left Midtown since its last one.
SET useMultistageEngine = true;
SET enableNullHandling = true;
WITH tagged AS (
  SELECT vehicleId, ts,
         CASE WHEN geoLookup('zones', 'name', 'geo', geo) = 'Midtown' THEN 1 ELSE 0 END AS inside
  FROM pings
), steps AS (
  SELECT vehicleId, ts, inside, LAG(inside) OVER (PARTITION BY vehicleId ORDER BY ts) AS before
  FROM tagged
)
SELECT vehicleId, ts, CASE WHEN inside = 1 THEN 'enter' ELSE 'leave' END AS event
FROM steps
WHERE inside <> before
ORDER BY vehicleId, ts
LIMIT 1000

-- Metres that each vehicle covered: the sum of the steps between its pings.
SET useMultistageEngine = true;
SET enableNullHandling = true;
WITH steps AS (
  SELECT vehicleId, geo, LAG(geo) OVER (PARTITION BY vehicleId ORDER BY ts) AS before
  FROM pings
)
SELECT vehicleId, SUM(ST_Distance(before, geo)) AS metres
FROM steps
WHERE before IS NOT NULL
GROUP BY vehicleId
ORDER BY vehicleId
LIMIT 1000

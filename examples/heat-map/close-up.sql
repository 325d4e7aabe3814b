-- One neighbourhood, in cells finer than any that are stored. The H3 index finds the rows.
SELECT geoToH3(geo, 10) AS cell, COUNT(*) AS visits
FROM visits
WHERE ST_DWithin(geo, ST_Point(-0.12, 51.51, 1), 1000)
GROUP BY geoToH3(geo, 10)
ORDER BY cell
LIMIT 10000

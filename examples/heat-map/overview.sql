-- The whole map, zoomed out. The star-tree holds these totals, so no row is read.
SELECT cell6, COUNT(*) AS visits, SUM(minutes) AS totalMinutes
FROM visits
WHERE kind = 'cafe'
GROUP BY cell6
ORDER BY cell6
LIMIT 10000

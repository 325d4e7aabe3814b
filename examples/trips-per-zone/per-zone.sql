-- Trips and fares for each zone. Every server holds the zones, so no row is moved.
SELECT geoLookup('zones', 'name', 'geo', geo) AS zoneName, COUNT(*) AS trips, SUM(fare) AS fares
FROM trips
WHERE geoLookup('zones', 'name', 'geo', geo) IN ('Downtown', 'Midtown', 'Uptown', 'Central Park')
GROUP BY geoLookup('zones', 'name', 'geo', geo)
ORDER BY zoneName

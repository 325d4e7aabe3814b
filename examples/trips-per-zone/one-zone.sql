-- Trips in one zone, without sending its boundary with the query.
SELECT COUNT(*) AS trips, MAX(fare) AS dearest
FROM trips
WHERE geoLookup('zones', 'name', 'geo', geo) = 'Uptown'

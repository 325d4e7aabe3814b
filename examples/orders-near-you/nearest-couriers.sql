-- The five nearest free couriers within 5 km, each at its latest position.
SELECT courierId, ST_Distance(geo, ST_Point(-122.42, 37.77, 1)) AS metres
FROM couriers
WHERE status = 'free' AND ST_DWithin(geo, ST_Point(-122.42, 37.77, 1), 5000)
ORDER BY metres
LIMIT 5

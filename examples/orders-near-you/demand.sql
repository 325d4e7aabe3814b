-- Orders within walking, cycling and driving distance, in one pass.
SELECT COUNT(*) FILTER (WHERE ST_DWithin(geo, ST_Point(-122.42, 37.77, 1), 1000)) AS walk,
       COUNT(*) FILTER (WHERE ST_DWithin(geo, ST_Point(-122.42, 37.77, 1), 5000)) AS bike,
       COUNT(*) AS car
FROM orders
WHERE ST_DWithin(geo, ST_Point(-122.42, 37.77, 1), 16000)

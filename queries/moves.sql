-- Who moved between two years of a linked series: they kept no street that they had.
-- Needs -v series=NAME -v earlier=YEAR -v later=YEAR.
WITH listed AS (
  SELECT m.person, min(m.name) AS name,
         array_agg(DISTINCT f.standard) FILTER (WHERE books.year = :earlier) AS old,
         array_agg(DISTINCT f.standard) FILTER (WHERE books.year = :later) AS new
  FROM listreader.books
  JOIN listreader.standard_fields f ON f.book = books.name
  JOIN listreader.records r USING (run, record)
  JOIN listreader.mentions m ON (m.book, m.key) = (books.name, r.key)
  WHERE books.series = :'series' AND books.year IN (:earlier, :later) AND f.kind = 'street'
    AND m.object NOT LIKE '%.%'  -- the record's own person
  GROUP BY m.person)
SELECT name, array_to_string(old, '; ') AS old_streets, array_to_string(new, '; ') AS new_streets, person
FROM listed WHERE NOT old && new
ORDER BY name, person;

-- Who moved between two years of a linked series: they kept no street that they had.
-- Needs -v series=NAME -v earlier=YEAR -v later=YEAR.
WITH named AS MATERIALIZED (
  SELECT m.person, m.name, books.year, f.standard
  FROM listreader.books,
       -- OFFSET 0 keeps the planner to the two books.
       LATERAL (SELECT * FROM listreader.standard_fields
                WHERE book = books.name AND kind = 'street' OFFSET 0) f
  JOIN listreader.records r USING (run, record)
  JOIN listreader.mentions m ON (m.book, m.key) = (f.book, r.key)
  WHERE books.series = :'series' AND books.year IN (:earlier, :later)
    AND m.object NOT LIKE '%.%'  -- the record's own person
), listed AS (
  SELECT person, min(name) AS name,
         array_agg(DISTINCT standard) FILTER (WHERE year = :earlier) AS old,
         array_agg(DISTINCT standard) FILTER (WHERE year = :later) AS new
  FROM named GROUP BY person)
SELECT name, array_to_string(old, '; ') AS old_streets, array_to_string(new, '; ') AS new_streets, person
FROM listed WHERE NOT old && new
ORDER BY name, person;

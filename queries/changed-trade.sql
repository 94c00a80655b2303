-- Who changed trade between two years of a linked series: they kept none that they had.
-- Needs -v series=NAME -v earlier=YEAR -v later=YEAR.
WITH volumes AS MATERIALIZED (
  SELECT run.id AS run, book, year FROM listreader.books JOIN listreader.current_runs run ON book = name
  WHERE series = :'series' AND year IN (:earlier, :later)
), named AS (
  SELECT m.person, m.name, volumes.year, v.standard
  FROM volumes JOIN listreader.fields f USING (run)
  JOIN listreader.standard_values v
    ON (v.series, v.kind, v.spelling) = (:'series', 'occupation', f.value)
  JOIN listreader.records r USING (run, record)
  JOIN listreader.mentions m ON (m.series, m.book, m.key) = (:'series', volumes.book, r.key)
  WHERE f.label = ANY (ARRAY(SELECT label FROM listreader.standard_labels
                             WHERE series = :'series' AND kind = 'occupation'))
    AND m.object NOT LIKE '%.%'  -- the record's own person
), listed AS (
  SELECT person, min(name) AS name,
         array_agg(DISTINCT standard) FILTER (WHERE year = :earlier) AS old,
         array_agg(DISTINCT standard) FILTER (WHERE year = :later) AS new
  FROM named GROUP BY person)
SELECT name, array_to_string(old, '; ') AS old_trades, array_to_string(new, '; ') AS new_trades, person
FROM listed WHERE NOT old && new
ORDER BY name, person;

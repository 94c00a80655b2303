-- The values that differ between two runs of a book, by record and label.
-- Needs -v before=RUN -v after=RUN; the table runs has their ids.
SELECT key AS record, label,
       CASE WHEN before IS NULL THEN 'added' WHEN after IS NULL THEN 'removed' ELSE 'changed' END
         AS change,
       before, after
FROM (SELECT key, label, min(records.page) AS page, min(records.start_offset) AS start_offset,
             min(value) FILTER (WHERE run = :'before') AS before,
             min(value) FILTER (WHERE run = :'after') AS after
      FROM listreader.records
      JOIN listreader.fields USING (run, record)
      WHERE records.run IN (:'before', :'after') AND fields.run IN (:'before', :'after')
      GROUP BY key, label) compared
WHERE before IS DISTINCT FROM after
ORDER BY page, start_offset, label;

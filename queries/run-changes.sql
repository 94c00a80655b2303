-- The values that differ between two runs of a book, by record and label.
-- Needs -v before=RUN -v after=RUN; the table runs has their ids.
WITH changed AS (
  -- Most records are alike but for their confidences, which shows without unpacking them.
  SELECT key, old.record AS old, new.record AS new, least(old.page, new.page) AS page,
         least(old.start_offset, new.start_offset) AS start_offset
  FROM (SELECT * FROM listreader.packed_records WHERE run = :'before') old
  FULL JOIN (SELECT * FROM listreader.packed_records WHERE run = :'after') new USING (key)
  WHERE (old.text, old.written, ARRAY(SELECT unnest(old.codes) | (1023::bigint << 23)))
        IS DISTINCT FROM
        (new.text, new.written, ARRAY(SELECT unnest(new.codes) | (1023::bigint << 23))))
SELECT key AS record, label,
       CASE WHEN before IS NULL THEN 'added' WHEN after IS NULL THEN 'removed' ELSE 'changed' END
         AS change,
       before, after
FROM changed,
     LATERAL (SELECT label, min(value) FILTER (WHERE run = :'before') AS before,
                     min(value) FILTER (WHERE run = :'after') AS after
              FROM listreader.fields WHERE (run, record) IN ((:'before', old), (:'after', new))
              GROUP BY label) compared
WHERE before IS DISTINCT FROM after
ORDER BY page, start_offset, label;

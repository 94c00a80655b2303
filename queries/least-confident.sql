-- The 50 records of a book that most need a look, each with its weakest field. Needs -v book=NAME.
SELECT doubtful.key AS record, doubtful.page, round(doubtful.confidence::numeric, 2) AS confidence,
       doubtful.text, weakest.label AS weakest_label, weakest.text AS weakest_text
FROM (SELECT * FROM listreader.current_records
      WHERE book = :'book' AND NOT answered
      ORDER BY confidence, record
      LIMIT 50) doubtful,
LATERAL (SELECT label, text FROM listreader.fields
         WHERE run = doubtful.run AND record = doubtful.record AND NOT inherited
         ORDER BY confidence, field
         LIMIT 1) weakest
ORDER BY doubtful.confidence, doubtful.record;

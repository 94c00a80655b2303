-- The records that start on each page of a book, pages without any included. Needs -v book=NAME.
SELECT page, coalesce(found.records, 0) AS records, found.mean_confidence
FROM listreader.pages
LEFT JOIN (SELECT page, count(*) AS records, round(avg(confidence)::numeric, 2) AS mean_confidence
           FROM listreader.current_records
           WHERE book = :'book'
           GROUP BY page) found USING (page)
WHERE book = :'book'
ORDER BY page;

-- For each induced template of a book: what it matched with no labels, and how many of the latest
-- run's records lie in that text. The row without a template has the others. Needs -v book=NAME.
SELECT template, induced.records AS matched,
       round(100 * induced.coverage::numeric, 1) AS percent_of_text,
       coalesce(found.records, 0) AS extracted, coalesce(found.answered, 0) AS answered, pattern
FROM (SELECT * FROM listreader.record_templates WHERE book = :'book') induced
FULL JOIN (SELECT template, count(*) AS records, count(*) FILTER (WHERE answered) AS answered
           FROM listreader.current_records
           WHERE book = :'book'
           GROUP BY template) found USING (template)
ORDER BY induced.records DESC NULLS LAST, template;

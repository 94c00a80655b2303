-- For each template that `induce` found in a book: what it matches, and how many of the latest
-- run's records start where it does. The row without a template has the others. Needs -v book=NAME.
SELECT template, induced.records AS matched,
       round(100 * induced.coverage::numeric, 1) AS percent_of_text,
       coalesce(found.records, 0) AS extracted, coalesce(found.answered, 0) AS answered, pattern
FROM (SELECT * FROM listreader.record_templates WHERE book = :'book') induced
FULL JOIN (SELECT template, count(*) AS records, sum(answered) AS answered
           -- Grouping pairs the two tables in one pass, whatever the planner knows of their sizes.
           FROM (SELECT max(template) AS template, max(answered) AS answered
                 FROM (SELECT page, start_offset, template, NULL AS answered
                       FROM listreader.template_matches WHERE book = :'book'
                       UNION ALL
                       SELECT page, start_offset, NULL, answered::integer
                       FROM listreader.current_records WHERE book = :'book') starts
                 GROUP BY page, start_offset) paired
           WHERE answered IS NOT NULL
           GROUP BY template) found USING (template)
ORDER BY induced.records DESC NULLS LAST, template;

-- Each book's records and fields, as of its latest run.
SELECT books.series, books.name AS book, books.page_count AS pages, run.records, run.fields,
       round(run.estimated_accuracy::numeric, 3) AS estimated_accuracy
FROM listreader.books
LEFT JOIN listreader.current_runs run ON run.book = books.name
ORDER BY books.series NULLS FIRST, books.name;

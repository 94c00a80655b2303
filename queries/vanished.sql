-- Who vanished: the people of a linked series who are listed in the earlier year, and not in the later.
-- Needs -v series=NAME -v earlier=YEAR -v later=YEAR.
SELECT min(m.name) AS name, m.person
FROM listreader.books JOIN listreader.mentions m ON (m.series, m.book) = (books.series, books.name)
WHERE books.series = :'series' AND books.year IN (:earlier, :later)
GROUP BY m.person
HAVING bool_and(books.year = :earlier)
ORDER BY 1, 2;

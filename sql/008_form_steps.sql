-- A change of the form is a step too. Answers follow a field that it renames or moves.
ALTER TABLE steps
  ADD form_series text,  -- whose form it changed; null for the book's own
  ADD moved_from text[],  -- the path of each node that the form kept
  ADD moved_to text[];

UPDATE steps SET form_series = series FROM books WHERE name = book AND form_after IS NOT NULL;

-- The files that were dropped on the web page and hold a book's scans. Such a page's `scan` is
-- upload:DIGEST/NAME, which may run on into an archive.
CREATE TABLE uploads (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  digest text NOT NULL,   -- of the whole file
  part integer NOT NULL,  -- from 0; a file is kept in parts of a few megabytes
  content bytea NOT NULL,
  PRIMARY KEY (book, digest, part)
);
-- Scans are compressed already.
ALTER TABLE uploads ALTER content SET STORAGE EXTERNAL;

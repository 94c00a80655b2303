-- Web pages, and their lists that pass the filter.

CREATE TABLE web_pages (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  location text NOT NULL UNIQUE,  -- a file's absolute path, or the URL in a crawl
  name text NOT NULL,             -- the file's name, or the same URL
  url text,
  site text,
  captured text,  -- the crawl's ISO 8601 time; null for a file
  digest text NOT NULL,
  lists_found integer NOT NULL,  -- these three count what the filter drops too
  items_found integer NOT NULL,
  most_items integer NOT NULL,
  scored_by text NOT NULL,  -- identifies the model that scored its lists
  mined_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON web_pages (name, digest);

CREATE TABLE web_lists (
  page bigint NOT NULL REFERENCES web_pages ON DELETE CASCADE,
  list integer NOT NULL,  -- from 0, in document order among all of the page's ul, ol and dl
  tag text NOT NULL,
  heading text,
  items text[] NOT NULL,
  links text[] NOT NULL,      -- of each item; empty for one without a link
  name_keys text[] NOT NULL,  -- the distinct items, with their case folded
  set_key text NOT NULL,      -- the same for lists with the same name_keys
  score double precision NOT NULL,
  PRIMARY KEY (page, list)
);
CREATE INDEX ON web_lists USING gin (name_keys);

-- The user's own model. Without a row, the shipped one is used.
CREATE TABLE sibling_model (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  model bytea NOT NULL
);

CREATE VIEW web_items AS
SELECT page, list, position, text, nullif(link, '') AS link
FROM web_lists, unnest(items, links) WITH ORDINALITY AS item (text, link, position);

-- How many lists hold each item.
CREATE VIEW item_frequencies AS
SELECT text, count(*) AS frequency
FROM (SELECT DISTINCT page, list, text FROM web_items) AS held
GROUP BY text;

-- The distinct sets at the default threshold, each spelt as in its best list.
CREATE VIEW sibling_sets AS
SELECT DISTINCT ON (set_key) set_key, items, score, count(*) OVER (PARTITION BY set_key) AS lists
FROM web_lists
WHERE score >= 0.5
ORDER BY set_key, score DESC, page, list;

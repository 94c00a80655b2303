-- Where each series' graphs of standard values and of people were sent. A row outlasts its series,
-- until what was sent has been taken back.
CREATE TABLE series_publications (
  series text NOT NULL,
  part text NOT NULL CHECK (part IN ('values', 'people')),
  destination text NOT NULL,  -- a graph store's address without credentials, or a folder's path
  graph text NOT NULL,
  inputs text,   -- a digest of all that it was made from; null while it is being sent
  digest text,   -- of what was sent, which other inputs may give again
  marks text[],  -- as in `publications`
  triples bigint NOT NULL,
  published_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (series, part, destination)
);

-- Books, the user's answers, and what is found in them. The first page is 1. An offset is the
-- number of code points before it in its page's text.

CREATE TABLE settings (
  name text PRIMARY KEY,
  value text NOT NULL
);

CREATE TABLE series (
  name text PRIMARY KEY,
  revision bigint NOT NULL DEFAULT 1  -- rises when its form or any of its answers changes
);

CREATE TABLE books (
  name text PRIMARY KEY,
  series text REFERENCES series,
  title text,
  year integer,
  place text,
  language text,
  source text,
  licence text,
  method text NOT NULL DEFAULT 'refined' CHECK (method IN ('refined', 'hmm', 'regex')),
  conflate_lower_case boolean,  -- null: decided from the book
  page_count integer NOT NULL,
  text_digest text NOT NULL,
  content_digest text NOT NULL,  -- of the text, the boxes and the scans' names
  edition integer NOT NULL DEFAULT 1,  -- rises when the text changes after records were found
  revision bigint NOT NULL DEFAULT 1,  -- rises when anything that a run depends on changes
  ingested_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON books (series);

CREATE TABLE pages (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  page integer NOT NULL,
  text text NOT NULL,
  width real,
  height real,
  unit text,
  scan text,
  scan_leaf integer,
  box_offsets integer[] NOT NULL,  -- start and end of each word
  box_edges real[] NOT NULL,       -- left, top, right and bottom of each word
  indent_offsets integer[] NOT NULL,
  indent_ems real[] NOT NULL,
  PRIMARY KEY (book, page)
);
-- Every command reads the whole text, and decompressing it would take longer than the read.
ALTER TABLE pages ALTER text SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);

-- Declared forms only. A book without one infers its form from its labels.
CREATE TABLE forms (
  series text UNIQUE REFERENCES series ON DELETE CASCADE,
  book text UNIQUE REFERENCES books ON DELETE CASCADE,
  definition text NOT NULL,  -- YAML
  CHECK ((series IS NULL) <> (book IS NULL))
);

CREATE TABLE sections (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  page integer NOT NULL,
  start_offset integer NOT NULL,  -- it runs up to the start of the next
  title text NOT NULL,
  excluded boolean NOT NULL,
  record_type text,
  corrected boolean NOT NULL,  -- by the user, so never found anew
  PRIMARY KEY (book, page, start_offset)
);

-- The user's work. An answer changes state, and is deleted only with its book.
CREATE TABLE answers (
  id bigint PRIMARY KEY,
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  state text NOT NULL CHECK (state IN ('active', 'retired', 'unplaced')),
  step integer NOT NULL,  -- the book's labelling step that gave it; a step is what undo undoes
  retired_step integer,   -- the step that replaced or withdrew it
  page integer NOT NULL,
  start_offset integer NOT NULL,
  end_page integer NOT NULL,
  end_offset integer NOT NULL,
  quote text NOT NULL,
  prefix text NOT NULL,
  suffix text NOT NULL,
  unasked_labels text[] NOT NULL,  -- added to the form since it was given
  given_at timestamptz NOT NULL DEFAULT now()
);
CREATE SEQUENCE answer_ids OWNED BY answers.id;
CREATE INDEX ON answers (book, state);

CREATE TABLE answer_fields (
  answer bigint NOT NULL REFERENCES answers ON DELETE CASCADE,
  label text NOT NULL,
  quote_start integer NOT NULL,  -- code points in the answer's quote
  quote_end integer NOT NULL,
  text text NOT NULL,
  reading text,  -- the user's correction of the OCR
  PRIMARY KEY (answer, quote_start)
);

-- What induction found, before any label.

CREATE TABLE record_templates (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  template integer NOT NULL,
  pattern text NOT NULL,
  records integer NOT NULL,
  coverage real NOT NULL,  -- their share of the text, from 0 to 1
  examples text[] NOT NULL,
  PRIMARY KEY (book, template)
);

-- The text that each template matches.
CREATE TABLE template_matches (
  book text NOT NULL,  -- no foreign key, for speed: deleting its template deletes it
  template integer NOT NULL,
  page integer NOT NULL,
  start_offset integer NOT NULL,
  end_offset integer NOT NULL
);
CREATE INDEX ON template_matches (book, template);

CREATE FUNCTION delete_matches_of_template() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM listreader.template_matches WHERE book = OLD.book AND template = OLD.template;
  RETURN NULL;
END $$;
CREATE TRIGGER delete_matches AFTER DELETE ON record_templates
  FOR EACH ROW EXECUTE FUNCTION delete_matches_of_template();

CREATE TABLE field_group_templates (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  template integer NOT NULL,
  position integer NOT NULL,
  alternation integer NOT NULL,  -- shared by equal field groups in any template
  pattern text NOT NULL,
  segments integer NOT NULL,
  example text NOT NULL
);
CREATE INDEX ON field_group_templates (book);

CREATE TABLE hmm_states (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  state integer NOT NULL,
  template integer,
  syntactic_id text NOT NULL,
  semantic_id text NOT NULL,
  symbol text NOT NULL,
  matches integer NOT NULL,
  PRIMARY KEY (book, state)
);

-- The labels that the answers gave to semantic IDs, as of the latest run by hmm or regex.
CREATE TABLE semantic_labels (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  semantic_id text NOT NULL,
  label text,  -- null: answered, and in no field
  votes integer NOT NULL
);
CREATE INDEX ON semantic_labels (book);

-- Safe to empty at any time.
CREATE TABLE caches (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  kind text NOT NULL,
  key text NOT NULL,
  content bytea NOT NULL,
  PRIMARY KEY (book, kind)
);
ALTER TABLE caches ALTER content SET STORAGE EXTERNAL;

-- What extraction found.

CREATE TABLE runs (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  method text NOT NULL,
  program text NOT NULL,
  text_digest text NOT NULL,  -- of the text that its positions are in
  book_revision bigint NOT NULL,
  series_revision bigint NOT NULL,  -- 0 without a series
  form text NOT NULL,               -- YAML, declared or inferred
  lexicons text NOT NULL,           -- a line for each: a label and its words, parted by tabs
  labels text[] NOT NULL,           -- every label in its records
  answers integer NOT NULL,         -- the book's own
  records integer NOT NULL,
  fields integer NOT NULL,
  estimated_accuracy real,
  needs_labels boolean NOT NULL,
  digest text NOT NULL,  -- of its records, confidences aside
  made_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON runs (book, id);

-- Foreign keys would triple the time to store a run, so a trigger keeps these two in step.
CREATE TABLE records (
  run bigint NOT NULL,
  record integer NOT NULL,  -- from 1, in the order of the book
  page integer NOT NULL,
  start_offset integer NOT NULL,
  end_page integer NOT NULL,
  end_offset integer NOT NULL,
  confidence real NOT NULL,
  answered boolean NOT NULL,
  unchecked_section boolean NOT NULL,  -- no answer covers its section
  heading boolean NOT NULL,            -- its values apply to the records below
  key text NOT NULL,  -- the end of its IRI; the same in every run
  parent_key text,
  section text,
  text text NOT NULL,
  PRIMARY KEY (run, record)
);

CREATE TABLE fields (
  run bigint NOT NULL,
  record integer NOT NULL,
  field integer NOT NULL,
  page integer NOT NULL,
  start_offset integer NOT NULL,
  end_offset integer NOT NULL,
  confidence real NOT NULL,
  inherited boolean NOT NULL,  -- from a ditto or a heading; the position is the source's
  label text NOT NULL,
  text text NOT NULL,
  value text NOT NULL,
  reading text,
  box real[],  -- left, top, right, bottom
  PRIMARY KEY (run, record, field)
);

CREATE FUNCTION delete_records_of_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM listreader.fields WHERE run = OLD.id;
  DELETE FROM listreader.records WHERE run = OLD.id;
  RETURN NULL;
END $$;
CREATE TRIGGER delete_records AFTER DELETE ON runs
  FOR EACH ROW EXECUTE FUNCTION delete_records_of_run();

-- Where the records of earlier editions stand in today's text, so that they keep their keys.
CREATE TABLE record_keys (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  key text NOT NULL,
  page integer NOT NULL,
  start_offset integer NOT NULL,
  end_page integer NOT NULL,
  end_offset integer NOT NULL,
  PRIMARY KEY (book, key)
);

-- The keys of records that today's text lacks, for when a later one has them again.
CREATE TABLE absent_keys (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  key text NOT NULL,
  quote text NOT NULL,
  prefix text NOT NULL,
  suffix text NOT NULL,
  PRIMARY KEY (book, key)
);

-- The learning curve as the user went along it.
CREATE TABLE estimates (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  labels integer NOT NULL,
  accuracy real NOT NULL,  -- the expected field F1, from 0 to 1
  book_revision bigint NOT NULL,
  series_revision bigint NOT NULL,
  PRIMARY KEY (book, labels)
);

-- Where records were sent, and what happened each night.

CREATE TABLE publications (
  book text NOT NULL REFERENCES books ON DELETE CASCADE,
  destination text NOT NULL,  -- a file's path, or a graph store's address without credentials
  graph text,  -- null for a file
  digest text,  -- of what was sent; null while it is being sent
  triples bigint NOT NULL,
  records integer NOT NULL,
  form text,  -- YAML, for the graph's ontology
  published_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (book, destination)
);

-- The graphs that describe the published books: vocabulary, ontologies and dataset.
CREATE TABLE shared_graphs (
  destination text NOT NULL,
  graph text NOT NULL,
  digest text,  -- null while it is being sent
  PRIMARY KEY (destination, graph)
);

-- The state of the file or rows that sync last read a book from.
CREATE TABLE sources (
  book text PRIMARY KEY REFERENCES books ON DELETE CASCADE,
  location text NOT NULL,  -- the inbox, or the query
  fingerprint text NOT NULL
);

CREATE TABLE syncs (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  host text NOT NULL,
  started_at timestamptz NOT NULL DEFAULT now(),
  finished_at timestamptz,  -- null while it runs, or if it died
  unchanged integer
);

CREATE TABLE sync_events (
  sync bigint NOT NULL REFERENCES syncs ON DELETE CASCADE,
  book text NOT NULL,  -- no foreign key: a book that could not be read is not stored
  outcome text NOT NULL CHECK (outcome IN ('updated', 'needs labels', 'waiting', 'failed')),
  detail text NOT NULL,
  happened_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (sync, book)
);

-- Views for the common questions.

CREATE VIEW current_runs AS
SELECT runs.* FROM books
JOIN runs ON runs.id = (SELECT max(id) FROM runs WHERE book = books.name) AND runs.book = books.name;

CREATE VIEW current_records AS
SELECT run.book, records.* FROM current_runs run JOIN records ON records.run = run.id;

CREATE VIEW current_fields AS
SELECT run.book, fields.* FROM current_runs run JOIN fields ON fields.run = run.id;

-- What a series' records are about: the standard forms of their values, and the people they name.

-- The user's decisions on values and people. Only a step's state ever changes.
CREATE TABLE series_steps (
  series text NOT NULL REFERENCES series ON DELETE CASCADE,
  step integer NOT NULL,  -- from 1
  state text NOT NULL CHECK (state IN ('done', 'undone', 'dropped')),  -- dropped: past redoing
  summary text NOT NULL,
  decisions jsonb NOT NULL,  -- on spellings, authority lists and links; later ones win
  made_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (series, step)
);

-- All the rest is derived from the runs and those decisions.

-- A row for each series whose values have been standardised.
CREATE TABLE linkings (
  series text PRIMARY KEY REFERENCES series ON DELETE CASCADE,
  value_inputs text NOT NULL,  -- a digest of what its standard values were learnt from
  link_inputs text,            -- and its people; null if it has never been linked
  revision bigint NOT NULL DEFAULT 1  -- rises when either changes
);

-- The fields whose values have standard forms.
CREATE TABLE standard_labels (
  series text NOT NULL REFERENCES series ON DELETE CASCADE,
  label text NOT NULL,  -- as in `fields`, with its subscripts
  kind text NOT NULL,   -- street, place, occupation or given_name
  PRIMARY KEY (series, label)
);

-- An address in one piece has the standard form of its street.
CREATE TABLE address_parts (
  series text NOT NULL,
  address text NOT NULL,  -- a value in `fields`, with a house number
  number text NOT NULL,
  street text NOT NULL,  -- a spelling in `standard_values`
  PRIMARY KEY (series, address)
);

-- A row for each spelling. Those of one kind and one standard form are one value.
CREATE TABLE standard_values (
  series text NOT NULL,
  kind text COLLATE "C" NOT NULL,
  spelling text NOT NULL,  -- a value in `fields`, or the street of one
  uses integer NOT NULL,
  standard text NOT NULL,  -- the spelling itself, if it stays alone
  iri text,                -- of the standard form, in the user's authority list
  confidence real NOT NULL,
  decided boolean NOT NULL,  -- by the user
  learnt text NOT NULL,      -- the standard form before the user's decisions
  learnt_confidence real NOT NULL,
  PRIMARY KEY (series, kind, spelling)
);

-- A row for each person named in a record. Foreign keys would triple the time to store them.
CREATE TABLE mentions (
  series text NOT NULL,
  book text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL,  -- of the record
  object text NOT NULL,           -- who in the record: Entry, Person.Father, Person.Spouse[2]
  record integer NOT NULL,        -- its number in the run that was linked
  name text NOT NULL,
  year integer,                   -- of the record's own event, or else of its book
  person text COLLATE "C" NOT NULL,  -- the end of the person's IRI; the same in every run
  probability real,  -- that it belongs with the person's other mentions; null for the first
  turn integer NOT NULL,    -- puts the series' mentions in the order of time
  linked_to integer,        -- the turn of the mention that it was found to belong with
  list integer,             -- of those in which a person stands only once
  thread integer NOT NULL,  -- the person before the user's decisions
  thread_probability real NOT NULL
);
CREATE INDEX ON mentions (book, key);
CREATE INDEX ON mentions (person);
CREATE INDEX ON mentions (thread);

-- Pairs of mentions, linked or not, that the user may want to judge.
CREATE TABLE doubtful_links (
  series text NOT NULL,
  book text NOT NULL,
  key text NOT NULL,
  object text NOT NULL,
  later_book text NOT NULL,
  later_key text NOT NULL,
  later_object text NOT NULL,
  probability real NOT NULL,
  worth real NOT NULL,  -- its doubt, times the mentions that hang on it
  decided boolean NOT NULL DEFAULT false
);
CREATE INDEX ON doubtful_links (series, worth);
CREATE INDEX ON doubtful_links (later_key);

-- A person who became part of another, with a mention to find that one by.
CREATE TABLE former_people (
  series text NOT NULL,
  person text COLLATE "C" NOT NULL,
  book text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL,
  object text NOT NULL,
  PRIMARY KEY (series, person)
);

CREATE VIEW people AS
SELECT series, person, mode() WITHIN GROUP (ORDER BY name DESC) AS name, min(year) AS first_year,
       max(year) AS last_year, count(*) AS mentions
FROM mentions GROUP BY series, person;

-- The current fields that have a standard form, with it.
CREATE VIEW standard_fields AS
SELECT f.*, v.kind, v.standard, v.iri, v.confidence AS standard_confidence
FROM current_fields f
JOIN books ON books.name = f.book
JOIN standard_labels l ON (l.series, l.label) = (books.series, f.label)
LEFT JOIN address_parts a ON l.kind = 'street' AND (a.series, a.address) = (l.series, f.value)
JOIN standard_values v
  ON (v.series, v.kind, v.spelling) = (l.series, l.kind, coalesce(a.street, f.value));

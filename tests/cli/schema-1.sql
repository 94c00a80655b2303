-- A database of the first release, made from the invented examples. Never change it.

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA listreader;

CREATE FUNCTION listreader.delete_matches_of_template() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  DELETE FROM listreader.template_matches WHERE book = OLD.book AND template = OLD.template;
  RETURN NULL;
END $$;

CREATE FUNCTION listreader.delete_records_of_run() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  DELETE FROM listreader.fields WHERE run = OLD.id;
  DELETE FROM listreader.records WHERE run = OLD.id;
  RETURN NULL;
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE listreader.absent_keys (
    book text NOT NULL,
    key text NOT NULL,
    quote text NOT NULL,
    prefix text NOT NULL,
    suffix text NOT NULL
);

CREATE TABLE listreader.answer_fields (
    answer bigint NOT NULL,
    label text NOT NULL,
    quote_start integer NOT NULL,
    quote_end integer NOT NULL,
    text text NOT NULL,
    reading text
);

CREATE TABLE listreader.answers (
    id bigint NOT NULL,
    book text NOT NULL,
    state text NOT NULL,
    step integer NOT NULL,
    retired_step integer,
    page integer NOT NULL,
    start_offset integer NOT NULL,
    end_page integer NOT NULL,
    end_offset integer NOT NULL,
    quote text NOT NULL,
    prefix text NOT NULL,
    suffix text NOT NULL,
    unasked_labels text[] NOT NULL,
    given_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT answers_state_check CHECK ((state = ANY (ARRAY['active'::text, 'retired'::text, 'unplaced'::text])))
);

CREATE SEQUENCE listreader.answer_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE listreader.answer_ids OWNED BY listreader.answers.id;

CREATE TABLE listreader.books (
    name text NOT NULL,
    series text,
    title text,
    year integer,
    place text,
    language text,
    source text,
    licence text,
    method text DEFAULT 'refined'::text NOT NULL,
    conflate_lower_case boolean,
    page_count integer NOT NULL,
    text_digest text NOT NULL,
    content_digest text NOT NULL,
    edition integer DEFAULT 1 NOT NULL,
    revision bigint DEFAULT 1 NOT NULL,
    ingested_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT books_method_check CHECK ((method = ANY (ARRAY['refined'::text, 'hmm'::text, 'regex'::text])))
);

CREATE TABLE listreader.caches (
    book text NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY listreader.caches ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE TABLE listreader.runs (
    id bigint NOT NULL,
    book text NOT NULL,
    method text NOT NULL,
    program text NOT NULL,
    text_digest text NOT NULL,
    book_revision bigint NOT NULL,
    series_revision bigint NOT NULL,
    form text NOT NULL,
    lexicons text NOT NULL,
    labels text[] NOT NULL,
    answers integer NOT NULL,
    records integer NOT NULL,
    fields integer NOT NULL,
    estimated_accuracy real,
    needs_labels boolean NOT NULL,
    digest text NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE VIEW listreader.current_runs AS
 SELECT runs.id,
    runs.book,
    runs.method,
    runs.program,
    runs.text_digest,
    runs.book_revision,
    runs.series_revision,
    runs.form,
    runs.lexicons,
    runs.labels,
    runs.answers,
    runs.records,
    runs.fields,
    runs.estimated_accuracy,
    runs.needs_labels,
    runs.digest,
    runs.made_at
   FROM (listreader.books
     JOIN listreader.runs ON (((runs.id = ( SELECT max(runs_1.id) AS max
           FROM listreader.runs runs_1
          WHERE (runs_1.book = books.name))) AND (runs.book = books.name))));

CREATE TABLE listreader.fields (
    run bigint NOT NULL,
    record integer NOT NULL,
    field integer NOT NULL,
    page integer NOT NULL,
    start_offset integer NOT NULL,
    end_offset integer NOT NULL,
    confidence real NOT NULL,
    inherited boolean NOT NULL,
    label text NOT NULL,
    text text NOT NULL,
    value text NOT NULL,
    reading text,
    box real[]
);

CREATE VIEW listreader.current_fields AS
 SELECT run.book,
    fields.run,
    fields.record,
    fields.field,
    fields.page,
    fields.start_offset,
    fields.end_offset,
    fields.confidence,
    fields.inherited,
    fields.label,
    fields.text,
    fields.value,
    fields.reading,
    fields.box
   FROM (listreader.current_runs run
     JOIN listreader.fields ON ((fields.run = run.id)));

CREATE TABLE listreader.records (
    run bigint NOT NULL,
    record integer NOT NULL,
    page integer NOT NULL,
    start_offset integer NOT NULL,
    end_page integer NOT NULL,
    end_offset integer NOT NULL,
    confidence real NOT NULL,
    answered boolean NOT NULL,
    unchecked_section boolean NOT NULL,
    heading boolean NOT NULL,
    key text NOT NULL,
    parent_key text,
    section text,
    text text NOT NULL
);

CREATE VIEW listreader.current_records AS
 SELECT run.book,
    records.run,
    records.record,
    records.page,
    records.start_offset,
    records.end_page,
    records.end_offset,
    records.confidence,
    records.answered,
    records.unchecked_section,
    records.heading,
    records.key,
    records.parent_key,
    records.section,
    records.text
   FROM (listreader.current_runs run
     JOIN listreader.records ON ((records.run = run.id)));

CREATE TABLE listreader.estimates (
    book text NOT NULL,
    labels integer NOT NULL,
    accuracy real NOT NULL,
    book_revision bigint NOT NULL,
    series_revision bigint NOT NULL
);

CREATE TABLE listreader.field_group_templates (
    book text NOT NULL,
    template integer NOT NULL,
    "position" integer NOT NULL,
    alternation integer NOT NULL,
    pattern text NOT NULL,
    segments integer NOT NULL,
    example text NOT NULL
);

CREATE TABLE listreader.forms (
    series text,
    book text,
    definition text NOT NULL,
    CONSTRAINT forms_check CHECK (((series IS NULL) <> (book IS NULL)))
);

CREATE TABLE listreader.hmm_states (
    book text NOT NULL,
    state integer NOT NULL,
    template integer,
    syntactic_id text NOT NULL,
    semantic_id text NOT NULL,
    symbol text NOT NULL,
    matches integer NOT NULL
);

CREATE TABLE listreader.web_lists (
    page bigint NOT NULL,
    list integer NOT NULL,
    tag text NOT NULL,
    heading text,
    items text[] NOT NULL,
    links text[] NOT NULL,
    name_keys text[] NOT NULL,
    set_key text NOT NULL,
    score double precision NOT NULL
);

CREATE VIEW listreader.web_items AS
 SELECT web_lists.page,
    web_lists.list,
    item."position",
    item.text,
    NULLIF(item.link, ''::text) AS link
   FROM listreader.web_lists,
    LATERAL UNNEST(web_lists.items, web_lists.links) WITH ORDINALITY item(text, link, "position");

CREATE VIEW listreader.item_frequencies AS
 SELECT held.text,
    count(*) AS frequency
   FROM ( SELECT DISTINCT web_items.page,
            web_items.list,
            web_items.text
           FROM listreader.web_items) held
  GROUP BY held.text;

CREATE TABLE listreader.migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE listreader.pages (
    book text NOT NULL,
    page integer NOT NULL,
    text text NOT NULL,
    width real,
    height real,
    unit text,
    scan text,
    scan_leaf integer,
    box_offsets integer[] NOT NULL,
    box_edges real[] NOT NULL,
    indent_offsets integer[] NOT NULL,
    indent_ems real[] NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY listreader.pages ALTER COLUMN text SET STORAGE EXTERNAL;

CREATE TABLE listreader.publications (
    book text NOT NULL,
    destination text NOT NULL,
    graph text,
    digest text,
    triples bigint NOT NULL,
    records integer NOT NULL,
    form text,
    published_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE listreader.record_keys (
    book text NOT NULL,
    key text NOT NULL,
    page integer NOT NULL,
    start_offset integer NOT NULL,
    end_page integer NOT NULL,
    end_offset integer NOT NULL
);

CREATE TABLE listreader.record_templates (
    book text NOT NULL,
    template integer NOT NULL,
    pattern text NOT NULL,
    records integer NOT NULL,
    coverage real NOT NULL,
    examples text[] NOT NULL
);

ALTER TABLE listreader.runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME listreader.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE listreader.sections (
    book text NOT NULL,
    page integer NOT NULL,
    start_offset integer NOT NULL,
    title text NOT NULL,
    excluded boolean NOT NULL,
    record_type text,
    corrected boolean NOT NULL
);

CREATE TABLE listreader.semantic_labels (
    book text NOT NULL,
    semantic_id text NOT NULL,
    label text,
    votes integer NOT NULL
);

CREATE TABLE listreader.series (
    name text NOT NULL,
    revision bigint DEFAULT 1 NOT NULL
);

CREATE TABLE listreader.settings (
    name text NOT NULL,
    value text NOT NULL
);

CREATE TABLE listreader.shared_graphs (
    destination text NOT NULL,
    graph text NOT NULL,
    digest text
);

CREATE TABLE listreader.sibling_model (
    only_row boolean DEFAULT true NOT NULL,
    model bytea NOT NULL,
    CONSTRAINT sibling_model_only_row_check CHECK (only_row)
);

CREATE VIEW listreader.sibling_sets AS
 SELECT DISTINCT ON (web_lists.set_key) web_lists.set_key,
    web_lists.items,
    web_lists.score,
    count(*) OVER (PARTITION BY web_lists.set_key) AS lists
   FROM listreader.web_lists
  WHERE (web_lists.score >= (0.5)::double precision)
  ORDER BY web_lists.set_key, web_lists.score DESC, web_lists.page, web_lists.list;

CREATE TABLE listreader.sources (
    book text NOT NULL,
    location text NOT NULL,
    fingerprint text NOT NULL
);

CREATE TABLE listreader.sync_events (
    sync bigint NOT NULL,
    book text NOT NULL,
    outcome text NOT NULL,
    detail text NOT NULL,
    happened_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT sync_events_outcome_check CHECK ((outcome = ANY (ARRAY['updated'::text, 'needs labels'::text, 'waiting'::text, 'failed'::text])))
);

CREATE TABLE listreader.syncs (
    id bigint NOT NULL,
    host text NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    unchanged integer
);

ALTER TABLE listreader.syncs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME listreader.syncs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE listreader.template_matches (
    book text NOT NULL,
    template integer NOT NULL,
    page integer NOT NULL,
    start_offset integer NOT NULL,
    end_offset integer NOT NULL
);

CREATE TABLE listreader.uploads (
    book text NOT NULL,
    digest text NOT NULL,
    part integer NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY listreader.uploads ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE TABLE listreader.web_pages (
    id bigint NOT NULL,
    location text NOT NULL,
    name text NOT NULL,
    url text,
    site text,
    captured text,
    digest text NOT NULL,
    lists_found integer NOT NULL,
    items_found integer NOT NULL,
    most_items integer NOT NULL,
    scored_by text NOT NULL,
    mined_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE listreader.web_pages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME listreader.web_pages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

COPY listreader.absent_keys (book, key, quote, prefix, suffix) FROM stdin;
\.

COPY listreader.answer_fields (answer, label, quote_start, quote_end, text, reading) FROM stdin;
1	Person.Name.Surname	0	10	Aldercross	\N
1	Person.Name.GivenName	12	16	Hugh	\N
1	Person.Residence	21	30	Greenside	\N
1	Person.Spouse.Name.GivenName	36	40	Mary	\N
1	Person.Spouse.Name.Surname	41	50	Elderwick	\N
1	Person.Spouse.MarriageDate.Day	60	61	2	\N
1	Person.Spouse.MarriageDate.Month	62	66	Sept	\N
1	Person.Spouse.MarriageDate.Year	68	72	1721	\N
2	Child.Name.GivenName	0	4	John	\N
2	Child.ChristeningDate.Day	6	7	3	\N
2	Child.ChristeningDate.Month	8	13	April	\N
2	Child.ChristeningDate.Year	14	18	1722	\N
3	Person.Name.Surname	0	10	Aldercross	\N
3	Person.Name.GivenName	12	18	Robert	\N
3	Person.Residence	23	30	Mossend	\N
3	Person.Spouse.Name.GivenName	36	45	Katherine	\N
3	Person.Spouse.Name.Surname	46	55	Elderwick	\N
4	Child.Name.GivenName	0	4	Mary	\N
4	Child.BirthDate.Day	11	13	28	\N
4	Child.BirthDate.Month	14	17	Mar	\N
4	Child.BirthDate.Year	19	23	1686	\N
5	Child.Name.GivenName	0	4	John	\N
5	Child.ChristeningDate.Day	6	8	18	\N
5	Child.ChristeningDate.Month	9	12	Feb	\N
5	Child.ChristeningDate.Year	14	18	1688	\N
6	Person.Name.Surname	0	8	Cairnley	\N
6	Person.Name.GivenName	10	16	Andrew	\N
6	Person.Spouse.Name.GivenName	22	27	Janet	\N
6	Person.Spouse.Name.Surname	28	38	Stanhallow	\N
6	Person.Spouse.MarriageDate.Day	43	45	25	\N
6	Person.Spouse.MarriageDate.Month	46	50	June	\N
6	Person.Spouse.MarriageDate.Year	51	55	1718	\N
\.

COPY listreader.answers (id, book, state, step, retired_step, page, start_offset, end_page, end_offset, quote, prefix, suffix, unasked_labels, given_at) FROM stdin;
1	kirkwhinny	active	1	\N	2	27	2	99	Aldercross, Hugh, in Greenside, and Mary Elderwick\n      m. 2 Sept. 1721	elling of the clerk has been kept.\n\f2   Parish of Kirkwhinny.\n\n	\n  John, 3 April 1722.\nAldercross, Robert, in Mossend, and K	{}	2027-01-02 06:10:09.318981+00
2	kirkwhinny	active	1	\N	2	102	2	121	John, 3 April 1722.	ss, Hugh, in Greenside, and Mary Elderwick\n      m. 2 Sept. 1721\n  	\nAldercross, Robert, in Mossend, and Katherine Elderwic	{}	2027-01-02 06:10:09.318981+00
3	kirkwhinny	active	1	\N	2	122	2	177	Aldercross, Robert, in Mossend, and Katherine Elderwick	ide, and Mary Elderwick\n      m. 2 Sept. 1721\n  John, 3 April 1722.\n	\n  Mary, born 28 Mar. 1686.\n  John, 18 Feb. 1688.\n  Margaret, 27 N	{}	2027-01-02 06:10:09.318981+00
4	kirkwhinny	active	1	\N	2	180	2	204	Mary, born 28 Mar. 1686.	ldercross, Robert, in Mossend, and Katherine Elderwick\n  	\n  John, 18 Feb. 1688.\n  Margaret, 27 Nov. 1691.\n  Katherine, bo	{}	2027-01-02 06:10:09.318981+00
5	kirkwhinny	active	1	\N	2	207	2	226	John, 18 Feb. 1688.	ossend, and Katherine Elderwick\n  Mary, born 28 Mar. 1686.\n  	\n  Margaret, 27 Nov. 1691.\n  Katherine, born 19 Nov. 1692.\nBir	{}	2027-01-02 06:10:09.318981+00
6	kirkwhinny	active	1	\N	2	433	2	488	Cairnley, Andrew, and Janet Stanhallow, m. 25 June 1718	l, 12 May 1689.\n  Agnes, 23 April 1690.\n  Marion, 17 Aug. 1691.\n	\n  Elizabeth, born 22 Feb. 1720.\nCairnley, Patrick, in Gree	{}	2027-01-02 06:10:09.318981+00
\.

COPY listreader.books (name, series, title, year, place, language, source, licence, method, conflate_lower_case, page_count, text_digest, content_digest, edition, revision, ingested_at) FROM stdin;
kirkwhinny	registers	An invented register	\N	\N	\N	\N	\N	refined	\N	2	c3696293d0372c161b4c7cbbd2d9d987	b085e3b6c24c75d24a32dfb35127147d	1	4	2027-01-02 06:10:09.263676+00
\.

COPY listreader.caches (book, kind, key, content) FROM stdin;
\.

COPY listreader.estimates (book, labels, accuracy, book_revision, series_revision) FROM stdin;
kirkwhinny	32	0.86525214	4	3
\.

COPY listreader.field_group_templates (book, template, "position", alternation, pattern, segments, example) FROM stdin;
kirkwhinny	1	1	2	\\n[UpLo],[Sp][DgDg][Sp][UpLo].[Sp][DgDgDgDg]	7	John, 18 Feb. 1688
kirkwhinny	1	1	1	\\n[UpLo],[Sp][UpLo],[Sp][Lo][Sp][UpLo],[Sp][Lo][Sp][UpLo][Sp][UpLo]	2	Birkhollow, Thomas, in Mossend, and Katherine Cairnley
kirkwhinny	1	1	3	\\n[UpLo],[Sp][UpLo],[Sp][Lo][Sp][UpLo],[Sp][Lo][Sp][UpLo][Sp][UpLo][Sp][UpLo],[Sp][Lo][Sp][DgDg][Sp][UpLo].[Sp][DgDgDgDg]	2	Aldercross, Robert, in Mossend, and Katherine Elderwick\n  Mary, born 28 Mar. 1686
kirkwhinny	1	1	6	\\n[UpLo],[Sp][UpLo],[Sp][Lo][Sp][UpLo][Sp][UpLo],[Sp][Lo].[Sp][DgDg][Sp][UpLo][Sp][DgDgDgDg]	1	Cairnley, Andrew, and Janet Stanhallow, m. 25 June 1718
kirkwhinny	1	2	8	.\\n	8	.
kirkwhinny	1	2	9	\\n	4	
\.

COPY listreader.fields (run, record, field, page, start_offset, end_offset, confidence, inherited, label, text, value, reading, box) FROM stdin;
1	1	1	2	27	37	1	f	Person.Name.Surname	Aldercross	Aldercross	\N	\N
1	1	2	2	39	43	1	f	Person.Name.GivenName	Hugh	Hugh	\N	\N
1	1	3	2	48	57	1	f	Person.Residence	Greenside	Greenside	\N	\N
1	1	4	2	63	67	1	f	Person.Spouse.Name.GivenName	Mary	Mary	\N	\N
1	1	5	2	68	77	1	f	Person.Spouse.Name.Surname	Elderwick	Elderwick	\N	\N
1	1	6	2	87	88	1	f	Person.Spouse.MarriageDate.Day	2	2	\N	\N
1	1	7	2	89	93	1	f	Person.Spouse.MarriageDate.Month	Sept	Sept	\N	\N
1	1	8	2	95	99	1	f	Person.Spouse.MarriageDate.Year	1721	1721	\N	\N
1	2	1	2	102	106	1	f	Child.Name.GivenName	John	John	\N	\N
1	2	2	2	108	109	1	f	Child.ChristeningDate.Day	3	3	\N	\N
1	2	3	2	110	115	1	f	Child.ChristeningDate.Month	April	April	\N	\N
1	2	4	2	116	120	1	f	Child.ChristeningDate.Year	1722	1722	\N	\N
1	3	1	2	122	132	1	f	Person.Name.Surname	Aldercross	Aldercross	\N	\N
1	3	2	2	134	140	1	f	Person.Name.GivenName	Robert	Robert	\N	\N
1	3	3	2	145	152	1	f	Person.Residence	Mossend	Mossend	\N	\N
1	3	4	2	158	167	1	f	Person.Spouse.Name.GivenName	Katherine	Katherine	\N	\N
1	3	5	2	168	177	1	f	Person.Spouse.Name.Surname	Elderwick	Elderwick	\N	\N
1	4	1	2	180	184	1	f	Child.Name.GivenName	Mary	Mary	\N	\N
1	4	2	2	191	193	1	f	Child.BirthDate.Day	28	28	\N	\N
1	4	3	2	194	197	1	f	Child.BirthDate.Month	Mar	Mar	\N	\N
1	4	4	2	199	203	1	f	Child.BirthDate.Year	1686	1686	\N	\N
1	5	1	2	207	211	1	f	Child.Name.GivenName	John	John	\N	\N
1	5	2	2	213	215	1	f	Child.ChristeningDate.Day	18	18	\N	\N
1	5	3	2	216	219	1	f	Child.ChristeningDate.Month	Feb	Feb	\N	\N
1	5	4	2	221	225	1	f	Child.ChristeningDate.Year	1688	1688	\N	\N
1	6	1	2	229	237	0.97524345	f	Child.Name.GivenName	Margaret	Margaret	\N	\N
1	6	2	2	239	241	0.936626	f	Child.ChristeningDate.Day	27	27	\N	\N
1	6	3	2	242	245	0.939364	f	Child.ChristeningDate.Month	Nov	Nov	\N	\N
1	6	4	2	247	251	0.93556595	f	Child.ChristeningDate.Year	1691	1691	\N	\N
1	7	1	2	255	264	0.97641027	f	Child.Name.GivenName	Katherine	Katherine	\N	\N
1	7	2	2	271	273	0.69971216	f	Child.BirthDate.Day	19	19	\N	\N
1	7	3	2	274	277	0.6608571	f	Child.BirthDate.Month	Nov	Nov	\N	\N
1	7	4	2	279	283	0.6108261	f	Child.BirthDate.Year	1692	1692	\N	\N
1	8	1	2	285	295	0.98881453	f	Person.Name.Surname	Birkhollow	Birkhollow	\N	\N
1	8	2	2	297	303	0.99192435	f	Person.Name.GivenName	Thomas	Thomas	\N	\N
1	8	3	2	308	315	0.9896293	f	Person.Residence	Mossend	Mossend	\N	\N
1	8	4	2	321	330	0.9951292	f	Person.Spouse.Name.GivenName	Katherine	Katherine	\N	\N
1	8	5	2	331	339	0.9916551	f	Person.Spouse.Name.Surname	Cairnley	Cairnley	\N	\N
1	8	6	2	349	351	0.98933417	f	Person.Spouse.MarriageDate.Day	16	16	\N	\N
1	8	7	2	352	355	0.98666	f	Person.Spouse.MarriageDate.Month	Nov	Nov	\N	\N
1	8	8	2	357	361	0.98795635	f	Person.Spouse.MarriageDate.Year	1686	1686	\N	\N
1	9	1	2	364	370	0.98447603	f	Child.Name.GivenName	Isobel	Isobel	\N	\N
1	9	2	2	372	374	0.95483303	f	Child.ChristeningDate.Day	12	12	\N	\N
1	9	3	2	375	378	0.9585782	f	Child.ChristeningDate.Month	May	May	\N	\N
1	9	4	2	379	383	0.9562105	f	Child.ChristeningDate.Year	1689	1689	\N	\N
1	10	1	2	387	392	0.98344904	f	Child.Name.GivenName	Agnes	Agnes	\N	\N
1	10	2	2	394	396	0.9729187	f	Child.ChristeningDate.Day	23	23	\N	\N
1	10	3	2	397	402	0.9808709	f	Child.ChristeningDate.Month	April	April	\N	\N
1	10	4	2	403	407	0.97788155	f	Child.ChristeningDate.Year	1690	1690	\N	\N
1	11	1	2	411	417	0.955534	f	Child.Name.GivenName	Marion	Marion	\N	\N
1	11	2	2	419	421	0.815379	f	Child.ChristeningDate.Day	17	17	\N	\N
1	11	3	2	422	425	0.8094926	f	Child.ChristeningDate.Month	Aug	Aug	\N	\N
1	11	4	2	427	431	0.7995284	f	Child.ChristeningDate.Year	1691	1691	\N	\N
1	12	1	2	433	441	1	f	Person.Name.Surname	Cairnley	Cairnley	\N	\N
1	12	2	2	443	449	1	f	Person.Name.GivenName	Andrew	Andrew	\N	\N
1	12	3	2	455	460	1	f	Person.Spouse.Name.GivenName	Janet	Janet	\N	\N
1	12	4	2	461	471	1	f	Person.Spouse.Name.Surname	Stanhallow	Stanhallow	\N	\N
1	12	5	2	476	478	1	f	Person.Spouse.MarriageDate.Day	25	25	\N	\N
1	12	6	2	479	483	1	f	Person.Spouse.MarriageDate.Month	June	June	\N	\N
1	12	7	2	484	488	1	f	Person.Spouse.MarriageDate.Year	1718	1718	\N	\N
1	13	1	2	491	500	0.97783935	f	Child.Name.GivenName	Elizabeth	Elizabeth	\N	\N
1	13	2	2	507	509	0.5392601	f	Child.BirthDate.Day	22	22	\N	\N
1	13	3	2	510	513	0.48901635	f	Child.BirthDate.Month	Feb	Feb	\N	\N
1	13	4	2	515	519	0.45160577	f	Child.BirthDate.Year	1720	1720	\N	\N
1	14	1	2	521	529	0.9933021	f	Person.Name.Surname	Cairnley	Cairnley	\N	\N
1	14	2	2	531	538	0.9939798	f	Person.Name.GivenName	Patrick	Patrick	\N	\N
1	14	3	2	543	552	0.9859628	f	Person.Residence	Greenside	Greenside	\N	\N
1	14	4	2	558	567	0.9409957	f	Person.Spouse.Name.GivenName	Elizabeth	Elizabeth	\N	\N
1	14	5	2	568	578	0.8076372	f	Person.Spouse.Name.Surname	Muirhallan	Muirhallan	\N	\N
\.

COPY listreader.forms (series, book, definition) FROM stdin;
registers	\N	name: kirkwhinny\ndescription: Couples, and the children who are listed beneath them.\nprefixes:\n  bio: http://purl.org/vocab/bio/0.1/\n  dcterms: http://purl.org/dc/terms/\n  pico: https://personsincontext.org/model#\n  schema: https://schema.org/\nrelations:\n  Marriage: {class: [bio:Marriage], participant: bio:partner}\n  Christening: {class: [bio:Baptism], participant: bio:principal}\nrecords:\n  Person:\n    class: [schema:Person, pico:PersonObservation]\n    Name:\n      merged: true\n      GivenName: {property: schema:givenName}\n      Surname: {property: schema:familyName}\n    Residence: {property: schema:address}\n    Spouse:\n      many: true\n      class: [schema:Person, pico:PersonObservation]\n      property: schema:spouse\n      role_of: Person\n      Name:\n        merged: true\n        GivenName: {property: schema:givenName}\n        Surname: {property: schema:familyName}\n      MarriageDate:\n        type: date\n        property: dcterms:date\n        relation: Marriage\n        Day: {type: day}\n        Month: {type: month}\n        Year: {type: year}\n  Child:\n    class: [schema:Person, pico:PersonObservation]\n    is_a: Person\n    sub_list:\n      under: Person\n      property: schema:parent\n    Name:\n      merged: true\n      GivenName: {property: schema:givenName}\n      Surname: {property: schema:familyName}\n    BirthDate:\n      type: date\n      property: schema:birthDate\n      Day: {type: day}\n      Month: {type: month}\n      Year: {type: year}\n    ChristeningDate:\n      type: date\n      property: dcterms:date\n      relation: Christening\n      Day: {type: day}\n      Month: {type: month}\n      Year: {type: year}\n
\.

COPY listreader.hmm_states (book, state, template, syntactic_id, semantic_id, symbol, matches) FROM stdin;
kirkwhinny	0	\N	NonList	NonList		187
kirkwhinny	1	\N	RecordDelimiter	RecordDelimiter	\\n	2
kirkwhinny	2	\N	PageBeginning	PageBeginning	\\f	2
kirkwhinny	3	\N	PageEnding	PageEnding	\\f	2
kirkwhinny	4	1	1A1.1A2.1.1	A2.1.1	\\n	8
kirkwhinny	5	1	1A1.1A2.1.1+	A2.1.1+		0
kirkwhinny	6	1	1A1.1A2.2.1.1	A2.2.1.1	[UpLo]	8
kirkwhinny	7	1	1A1.1A2.2.1.1+	A2.2.1.1+		0
kirkwhinny	8	1	1A1.1A2.2.2.1	A2.2.2.1	,	8
kirkwhinny	9	1	1A1.1A2.2.2.1+	A2.2.2.1+		4
kirkwhinny	10	1	1A1.1A2.2.3.1	A2.2.3.1	[Sp]	8
kirkwhinny	11	1	1A1.1A2.2.3.1+	A2.2.3.1+		0
kirkwhinny	12	1	1A1.1A2.2.4.1	A2.2.4.1	[DgDg]	8
kirkwhinny	13	1	1A1.1A2.2.4.1+	A2.2.4.1+		0
kirkwhinny	14	1	1A1.1A2.2.5.1	A2.2.5.1	[Sp]	8
kirkwhinny	15	1	1A1.1A2.2.5.1+	A2.2.5.1+		0
kirkwhinny	16	1	1A1.1A2.2.6.1	A2.2.6.1	[UpLo]	8
kirkwhinny	17	1	1A1.1A2.2.6.1+	A2.2.6.1+		0
kirkwhinny	18	1	1A1.1A2.2.7.1	A2.2.7.1	.	5
kirkwhinny	19	1	1A1.1A2.2.7.1+	A2.2.7.1+		0
kirkwhinny	20	1	1A1.1A2.2.8.1	A2.2.8.1	[Sp]	8
\.

COPY listreader.migrations (version, applied_at) FROM stdin;
1	2027-01-02 06:10:09.199237+00
2	2027-01-02 06:10:09.199237+00
3	2027-01-02 06:10:09.199237+00
\.

COPY listreader.pages (book, page, text, width, height, unit, scan, scan_leaf, box_offsets, box_edges, indent_offsets, indent_ems) FROM stdin;
kirkwhinny	1	THE REGISTER OF THE PARISH OF KIRKWHINNY\n\nAn invented book. No such parish or people ever existed.\n\nThe entries which follow are abstracted from two volumes kept by the\nsession clerk. Each couple is set under the husband's surname, with the\nday of their marriage where it is known, and their children beneath them.\nThe date after a child's name is that of the christening, unless it is\nsaid to be that of the birth. The spelling of the clerk has been kept.\n	\N	\N	\N	\N	\N	{}	{}	{}	{}
kirkwhinny	2	2   Parish of Kirkwhinny.\n\nAldercross, Hugh, in Greenside, and Mary Elderwick\n      m. 2 Sept. 1721\n  John, 3 April 1722.\nAldercross, Robert, in Mossend, and Katherine Elderwick\n  Mary, born 28 Mar. 1686.\n  John, 18 Feb. 1688.\n  Margaret, 27 Nov. 1691.\n  Katherine, born 19 Nov. 1692.\nBirkhollow, Thomas, in Mossend, and Katherine Cairnley\n      m. 16 Nov. 1686\n  Isobel, 12 May 1689.\n  Agnes, 23 April 1690.\n  Marion, 17 Aug. 1691.\nCairnley, Andrew, and Janet Stanhallow, m. 25 June 1718\n  Elizabeth, born 22 Feb. 1720.\nCairnley, Patrick, in Greenside, and Elizabeth Muirhallan\n	\N	\N	\N	\N	\N	{}	{}	{}	{}
\.

COPY listreader.publications (book, destination, graph, digest, triples, records, form, published_at) FROM stdin;
kirkwhinny	/srv/out/kirkwhinny.ttl	\N	2b5b985e9955a821ebe790c3fb7273b0	0	14	\N	2027-01-02 06:10:09.454216+00
\.

COPY listreader.record_keys (book, key, page, start_offset, end_page, end_offset) FROM stdin;
\.

COPY listreader.record_templates (book, template, pattern, records, coverage, examples) FROM stdin;
kirkwhinny	1	[\\n-Segment] [\\n-End-Segment]	13	0.50433946	{"Aldercross, Robert, in Mossend, and Katherine Elderwick\n  Mary, born 28 Mar. 1686.","Birkhollow, Thomas, in Mossend, and Katherine Cairnley\n      m. 16 Nov. 1686","Cairnley, Andrew, and Janet Stanhallow, m. 25 June 1718"}
\.

COPY listreader.records (run, record, page, start_offset, end_page, end_offset, confidence, answered, unchecked_section, heading, key, parent_key, section, text) FROM stdin;
1	1	2	27	2	99	1	t	f	f	p2-27	\N	THE REGISTER OF THE PARISH OF KIRKWHINNY	Aldercross, Hugh, in Greenside, and Mary Elderwick\n      m. 2 Sept. 1721
1	2	2	102	2	121	1	t	f	f	p2-102	p2-27	THE REGISTER OF THE PARISH OF KIRKWHINNY	John, 3 April 1722.
1	3	2	122	2	177	1	t	f	f	p2-122	\N	THE REGISTER OF THE PARISH OF KIRKWHINNY	Aldercross, Robert, in Mossend, and Katherine Elderwick
1	4	2	180	2	204	1	t	f	f	p2-180	p2-122	THE REGISTER OF THE PARISH OF KIRKWHINNY	Mary, born 28 Mar. 1686.
1	5	2	207	2	226	1	t	f	f	p2-207	p2-122	THE REGISTER OF THE PARISH OF KIRKWHINNY	John, 18 Feb. 1688.
1	6	2	229	2	252	0.7632403	f	f	f	p2-229	p2-122	THE REGISTER OF THE PARISH OF KIRKWHINNY	Margaret, 27 Nov. 1691.
1	7	2	255	2	284	0.2560491	f	f	f	p2-255	p2-122	THE REGISTER OF THE PARISH OF KIRKWHINNY	Katherine, born 19 Nov. 1692.
1	8	2	285	2	361	0.8785523	f	f	f	p2-285	\N	THE REGISTER OF THE PARISH OF KIRKWHINNY	Birkhollow, Thomas, in Mossend, and Katherine Cairnley\n      m. 16 Nov. 1686
1	9	2	364	2	384	0.8291134	f	f	f	p2-364	p2-285	THE REGISTER OF THE PARISH OF KIRKWHINNY	Isobel, 12 May 1689.
1	10	2	387	2	408	0.8948474	f	f	f	p2-387	p2-285	THE REGISTER OF THE PARISH OF KIRKWHINNY	Agnes, 23 April 1690.
1	11	2	411	2	432	0.49072796	f	f	f	p2-411	p2-285	THE REGISTER OF THE PARISH OF KIRKWHINNY	Marion, 17 Aug. 1691.
1	12	2	433	2	488	1	t	f	f	p2-433	\N	THE REGISTER OF THE PARISH OF KIRKWHINNY	Cairnley, Andrew, and Janet Stanhallow, m. 25 June 1718
1	13	2	491	2	520	0.12021262	f	f	f	p2-491	p2-433	THE REGISTER OF THE PARISH OF KIRKWHINNY	Elizabeth, born 22 Feb. 1720.
1	14	2	521	2	578	0.67227757	f	f	f	p2-521	\N	THE REGISTER OF THE PARISH OF KIRKWHINNY	Cairnley, Patrick, in Greenside, and Elizabeth Muirhallan
\.

COPY listreader.runs (id, book, method, program, text_digest, book_revision, series_revision, form, lexicons, labels, answers, records, fields, estimated_accuracy, needs_labels, digest, made_at) FROM stdin;
1	kirkwhinny	refined	0.1.0+aa3f4a882ac5	c3696293d0372c161b4c7cbbd2d9d987	4	3	name: kirkwhinny\ndescription: Couples, and the children who are listed beneath them.\nprefixes:\n  bio: http://purl.org/vocab/bio/0.1/\n  dcterms: http://purl.org/dc/terms/\n  pico: https://personsincontext.org/model#\n  schema: https://schema.org/\nrelations:\n  Marriage: {class: [bio:Marriage], participant: bio:partner}\n  Christening: {class: [bio:Baptism], participant: bio:principal}\nrecords:\n  Person:\n    class: [schema:Person, pico:PersonObservation]\n    Name:\n      merged: true\n      GivenName: {property: schema:givenName}\n      Surname: {property: schema:familyName}\n    Residence: {property: schema:address}\n    Spouse:\n      many: true\n      class: [schema:Person, pico:PersonObservation]\n      property: schema:spouse\n      role_of: Person\n      Name:\n        merged: true\n        GivenName: {property: schema:givenName}\n        Surname: {property: schema:familyName}\n      MarriageDate:\n        type: date\n        property: dcterms:date\n        relation: Marriage\n        Day: {type: day}\n        Month: {type: month}\n        Year: {type: year}\n  Child:\n    class: [schema:Person, pico:PersonObservation]\n    is_a: Person\n    sub_list:\n      under: Person\n      property: schema:parent\n    Name:\n      merged: true\n      GivenName: {property: schema:givenName}\n      Surname: {property: schema:familyName}\n    BirthDate:\n      type: date\n      property: schema:birthDate\n      Day: {type: day}\n      Month: {type: month}\n      Year: {type: year}\n    ChristeningDate:\n      type: date\n      property: dcterms:date\n      relation: Christening\n      Day: {type: day}\n      Month: {type: month}\n      Year: {type: year}\n		{Person.Name.Surname,Person.Name.GivenName,Person.Residence,Person.Spouse.Name.GivenName,Person.Spouse.Name.Surname,Person.Spouse.MarriageDate.Day,Person.Spouse.MarriageDate.Month,Person.Spouse.MarriageDate.Year,Child.Name.GivenName,Child.ChristeningDate.Day,Child.ChristeningDate.Month,Child.ChristeningDate.Year,Child.BirthDate.Day,Child.BirthDate.Month,Child.BirthDate.Year}	6	14	69	0.86525214	f	b9a5198bf072241abe5d9844ee755e25	2027-01-02 06:10:09.439139+00
\.

COPY listreader.sections (book, page, start_offset, title, excluded, record_type, corrected) FROM stdin;
kirkwhinny	1	0	THE REGISTER OF THE PARISH OF KIRKWHINNY	f	\N	f
\.

COPY listreader.semantic_labels (book, semantic_id, label, votes) FROM stdin;
\.

COPY listreader.series (name, revision) FROM stdin;
registers	3
\.

COPY listreader.settings (name, value) FROM stdin;
\.

COPY listreader.shared_graphs (destination, graph, digest) FROM stdin;
\.

COPY listreader.sibling_model (only_row, model) FROM stdin;
\.

COPY listreader.sources (book, location, fingerprint) FROM stdin;
kirkwhinny	/srv/inbox	9d946c0a72ae994b4c99175ef221d874
\.

COPY listreader.sync_events (sync, book, outcome, detail, happened_at) FROM stdin;
1	kirkwhinny	updated	extracted 14 records; wrote its file	2027-01-02 06:10:09.44293+00
\.

COPY listreader.syncs (id, host, started_at, finished_at, unchanged) FROM stdin;
1	localhost	2027-01-02 06:10:09.415018+00	2027-01-02 06:10:09.460632+00	0
\.

COPY listreader.template_matches (book, template, page, start_offset, end_offset) FROM stdin;
kirkwhinny	1	2	27	99
kirkwhinny	1	2	102	121
kirkwhinny	1	2	122	204
kirkwhinny	1	2	207	226
kirkwhinny	1	2	229	252
kirkwhinny	1	2	255	284
kirkwhinny	1	2	285	361
kirkwhinny	1	2	364	384
kirkwhinny	1	2	387	408
kirkwhinny	1	2	411	432
kirkwhinny	1	2	433	488
kirkwhinny	1	2	491	520
kirkwhinny	1	2	521	578
\.

COPY listreader.uploads (book, digest, part, content) FROM stdin;
\.

COPY listreader.web_lists (page, list, tag, heading, items, links, name_keys, set_key, score) FROM stdin;
1	0	ul	Slow Road Tours	{Home,"Prices and dates","About us",Contact}	{/,/prices,/about,/contact}	{"about us",contact,home,"prices and dates"}	4cbc282c30b3369a	0.0004
1	1	ul	Where we go	{France,Greece,Italy,Portugal,Spain}	{/france,/greece,/italy,/portugal,/spain}	{france,greece,italy,portugal,spain}	64c0fc74e3f57a5d	0.9802
1	2	ul	Where we start	{Aberdeen,Dundee,Edinburgh,Glasgow}	{/from/aberdeen,/from/dundee,/from/edinburgh,/from/glasgow}	{aberdeen,dundee,edinburgh,glasgow}	999aec6d67378b52	0.99
1	3	ol	What to bring	{"walking boots","a light raincoat","your passport"}	{"","",""}	{"a light raincoat","walking boots","your passport"}	75b4416b888a59ff	0.0023
\.

COPY listreader.web_pages (id, location, name, url, site, captured, digest, lists_found, items_found, most_items, scored_by, mined_at) FROM stdin;
1	/srv/listreader/examples/web/tours.html	tours.html	https://tours.example/	tours.example	\N	1b751d0222a1e5fd1985b832843915bc	4	16	5	db5e1bd2ffbabd58079ed833942fdae9	2027-01-02 06:10:09.934845+00
\.

SELECT pg_catalog.setval('listreader.answer_ids', 6, true);

SELECT pg_catalog.setval('listreader.runs_id_seq', 1, true);

SELECT pg_catalog.setval('listreader.syncs_id_seq', 1, true);

SELECT pg_catalog.setval('listreader.web_pages_id_seq', 1, true);

ALTER TABLE ONLY listreader.absent_keys
    ADD CONSTRAINT absent_keys_pkey PRIMARY KEY (book, key);

ALTER TABLE ONLY listreader.answer_fields
    ADD CONSTRAINT answer_fields_pkey PRIMARY KEY (answer, quote_start);

ALTER TABLE ONLY listreader.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY listreader.books
    ADD CONSTRAINT books_pkey PRIMARY KEY (name);

ALTER TABLE ONLY listreader.caches
    ADD CONSTRAINT caches_pkey PRIMARY KEY (book, kind);

ALTER TABLE ONLY listreader.estimates
    ADD CONSTRAINT estimates_pkey PRIMARY KEY (book, labels);

ALTER TABLE ONLY listreader.fields
    ADD CONSTRAINT fields_pkey PRIMARY KEY (run, record, field);

ALTER TABLE ONLY listreader.forms
    ADD CONSTRAINT forms_book_key UNIQUE (book);

ALTER TABLE ONLY listreader.forms
    ADD CONSTRAINT forms_series_key UNIQUE (series);

ALTER TABLE ONLY listreader.hmm_states
    ADD CONSTRAINT hmm_states_pkey PRIMARY KEY (book, state);

ALTER TABLE ONLY listreader.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY listreader.pages
    ADD CONSTRAINT pages_pkey PRIMARY KEY (book, page);

ALTER TABLE ONLY listreader.publications
    ADD CONSTRAINT publications_pkey PRIMARY KEY (book, destination);

ALTER TABLE ONLY listreader.record_keys
    ADD CONSTRAINT record_keys_pkey PRIMARY KEY (book, key);

ALTER TABLE ONLY listreader.record_templates
    ADD CONSTRAINT record_templates_pkey PRIMARY KEY (book, template);

ALTER TABLE ONLY listreader.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (run, record);

ALTER TABLE ONLY listreader.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY listreader.sections
    ADD CONSTRAINT sections_pkey PRIMARY KEY (book, page, start_offset);

ALTER TABLE ONLY listreader.series
    ADD CONSTRAINT series_pkey PRIMARY KEY (name);

ALTER TABLE ONLY listreader.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);

ALTER TABLE ONLY listreader.shared_graphs
    ADD CONSTRAINT shared_graphs_pkey PRIMARY KEY (destination, graph);

ALTER TABLE ONLY listreader.sibling_model
    ADD CONSTRAINT sibling_model_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY listreader.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (book);

ALTER TABLE ONLY listreader.sync_events
    ADD CONSTRAINT sync_events_pkey PRIMARY KEY (sync, book);

ALTER TABLE ONLY listreader.syncs
    ADD CONSTRAINT syncs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY listreader.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (book, digest, part);

ALTER TABLE ONLY listreader.web_lists
    ADD CONSTRAINT web_lists_pkey PRIMARY KEY (page, list);

ALTER TABLE ONLY listreader.web_pages
    ADD CONSTRAINT web_pages_location_key UNIQUE (location);

ALTER TABLE ONLY listreader.web_pages
    ADD CONSTRAINT web_pages_pkey PRIMARY KEY (id);

CREATE INDEX answers_book_state_idx ON listreader.answers USING btree (book, state);

CREATE INDEX books_series_idx ON listreader.books USING btree (series);

CREATE INDEX field_group_templates_book_idx ON listreader.field_group_templates USING btree (book);

CREATE INDEX runs_book_id_idx ON listreader.runs USING btree (book, id);

CREATE INDEX semantic_labels_book_idx ON listreader.semantic_labels USING btree (book);

CREATE INDEX template_matches_book_template_idx ON listreader.template_matches USING btree (book, template);

CREATE INDEX web_lists_name_keys_idx ON listreader.web_lists USING gin (name_keys);

CREATE INDEX web_pages_name_digest_idx ON listreader.web_pages USING btree (name, digest);

CREATE TRIGGER delete_matches AFTER DELETE ON listreader.record_templates FOR EACH ROW EXECUTE FUNCTION listreader.delete_matches_of_template();

CREATE TRIGGER delete_records AFTER DELETE ON listreader.runs FOR EACH ROW EXECUTE FUNCTION listreader.delete_records_of_run();

ALTER TABLE ONLY listreader.absent_keys
    ADD CONSTRAINT absent_keys_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.answer_fields
    ADD CONSTRAINT answer_fields_answer_fkey FOREIGN KEY (answer) REFERENCES listreader.answers(id) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.answers
    ADD CONSTRAINT answers_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.books
    ADD CONSTRAINT books_series_fkey FOREIGN KEY (series) REFERENCES listreader.series(name);

ALTER TABLE ONLY listreader.caches
    ADD CONSTRAINT caches_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.estimates
    ADD CONSTRAINT estimates_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.field_group_templates
    ADD CONSTRAINT field_group_templates_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.forms
    ADD CONSTRAINT forms_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.forms
    ADD CONSTRAINT forms_series_fkey FOREIGN KEY (series) REFERENCES listreader.series(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.hmm_states
    ADD CONSTRAINT hmm_states_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.pages
    ADD CONSTRAINT pages_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.publications
    ADD CONSTRAINT publications_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.record_keys
    ADD CONSTRAINT record_keys_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.record_templates
    ADD CONSTRAINT record_templates_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.runs
    ADD CONSTRAINT runs_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.sections
    ADD CONSTRAINT sections_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.semantic_labels
    ADD CONSTRAINT semantic_labels_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.sources
    ADD CONSTRAINT sources_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.sync_events
    ADD CONSTRAINT sync_events_sync_fkey FOREIGN KEY (sync) REFERENCES listreader.syncs(id) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.uploads
    ADD CONSTRAINT uploads_book_fkey FOREIGN KEY (book) REFERENCES listreader.books(name) ON DELETE CASCADE;

ALTER TABLE ONLY listreader.web_lists
    ADD CONSTRAINT web_lists_page_fkey FOREIGN KEY (page) REFERENCES listreader.web_pages(id) ON DELETE CASCADE;


// What the server sends. Offsets count code points in a page.

/**
 * @typedef {{page: number, start: number, end: number, end_page?: number}} Span
 *
 * @typedef {object} Field
 * @property {string} label
 * @property {number} page
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {string} [reading]
 * @property {string} [value]
 * @property {number} [confidence]
 *
 * @typedef {Span & {text: string, fields: Field[]}} Labelled An answer, a suggestion or a record.
 *
 * @typedef {Labelled & {confidence: number, inherited?: Field[], section?: string,
 *   answered?: boolean, unchecked_section?: boolean}} Entry
 *
 * @typedef {object} Book
 * @property {string} book
 * @property {string | null} series
 * @property {string} state
 * @property {string | null} failure
 * @property {string | null} title
 * @property {number | null} year
 * @property {string | null} place
 * @property {string | null} language
 * @property {string | null} source
 * @property {string | null} licence
 * @property {string} method
 * @property {number} pages
 * @property {number} sections
 * @property {number} answers
 * @property {number} labels
 * @property {number} unplaced_answers
 * @property {number | null} records
 * @property {number | null} estimated_accuracy
 *
 * @typedef {object} FormNode The keys are those of docs/forms.md.
 * @property {string} name
 * @property {FormNode[]} [fields]
 * @property {string} [description]
 * @property {string} [type]
 * @property {boolean} [many]
 * @property {string[]} [class]
 * @property {string} [property]
 * @property {boolean} [merged]
 * @property {boolean | string} [whole]
 * @property {string} [is_a]
 * @property {string} [role_of]
 * @property {string} [relation]
 * @property {string} [carry]
 * @property {boolean} [heading]
 * @property {string[]} [fills]
 * @property {number} [level]
 * @property {{under: string, heads?: string[], property?: string}} [sub_list]
 * @property {string[]} [seeds]
 *
 * @typedef {{name?: string, description?: string, inferred?: boolean, records: FormNode[]}} Form
 * @typedef {Record<string, string>[]} Moves The renames and moves that led to a form, in order,
 *   each from old paths to new.
 * @typedef {{form: Form, version: string, in_use: string[], moves: Moves, has_people: boolean}} StoredForm
 *
 * @typedef {object} PagePart
 * @property {number} page
 * @property {number} start
 * @property {string} text
 * @property {number} width
 * @property {number} height
 * @property {number[][]} boxes Each has a start and an end, then left, top, right and bottom.
 * @property {Record<number, number>} indents In line heights, by the start of the line.
 * @property {boolean} has_scan
 * @property {string} scan_address Of a scan on the web.
 *
 * @typedef {object} PassageData
 * @property {Span} span What was asked for.
 * @property {string} text_digest
 * @property {string} content_digest
 * @property {number} page_count
 * @property {PagePart[]} pages
 * @property {Labelled[]} answers
 * @property {Entry[]} records
 * @property {Entry[]} [asked_rows] Those at a question, which come after it.
 * @property {{title: string, record_type: string}} [section]
 *
 * @typedef {{labels: number, accuracy: number}} Estimate
 * @typedef {{answers: number, labels: number, curve: Estimate[]}} LabellingProgress
 * @typedef {{step: number, summary: string, undone: boolean}} Step
 *
 * @typedef {object} Work A record in the editor. Only the page has these.
 * @property {Labelled} start As it was first shown.
 * @property {Labelled} record With the user's changes.
 * @property {Field[]} aside The marks that the record has no room for at present.
 * @property {Moves} moves Of the form that its labels belong to.
 * @property {boolean} [isDenied] Whether the verdict on it did not store those changes.
 * @property {string} text_digest
 *
 * @typedef {{page: number, start: number, last_page: number, title: string, excluded: boolean,
 *   record_type: string, opening: string, answers: number}} Section
 *
 * @typedef {{lists: {title: string, page: number, last_page: number}[], heading_kinds: string[]}} Unanswered
 *
 * @typedef {Span & {key: string, kind: string, value: string, record: Span, confidence: number,
 *   records: number, answered: boolean, doubtful: boolean, large: boolean, headings: Heading[]}} Heading
 * @typedef {{kind: string, page: number, start: number, records: number}} Gap
 * @typedef {Omit<Section, "opening"> & {records: number, headings: Heading[], gaps: Gap[]}} SectionOutline
 * @typedef {{sections: SectionOutline[], kinds: string[], changes: string, text_digest: string,
 *   answers: Labelled[]}} Outline
 *
 * @typedef {Omit<Visit, "book"> & {series: string}} SeriesVisit
 *
 * @typedef {object} Visit One showing of a view.
 * @property {Book} book
 * @property {URLSearchParams} query
 * @property {HTMLElement} root The view's own element, which is in the page already.
 * @property {AbortSignal} signal Aborted when the user leaves.
 */

export {};

# The folders of src, lowest layer first. A module uses only those of earlier layers.
set(LISTREADER_LAYERS
    io
    "html,text"
    language
    "ingest,layout,form,align"
    "values,standards"
    methods/paper/induce
    methods/paper/hmm
    "methods,outline"
    entries
    "methods/paper/wrapper,methods/refined/tagger"
    methods/refined/active
    "evaluation,formats"
    "store,rdf"
    "app,weblists"
    server
    cli)

name: bibliography
description: References to books and articles.

records:
  Reference:
    class: schema:CreativeWork
    Number: {property: schema:position}
    Author: {many: true, property: schema:author, carry: ditto}
    Editor: {many: true, property: schema:editor}
    Title:
      many: true
      property: schema:name
      description: The work's own title; a second one is that of its journal or host volume.
    Journal: {property: schema:isPartOf, carry: ditto}
    Series: {many: true, property: schema:isPartOf}
    Edition: {property: schema:version}
    Volume: {many: true, property: schema:volumeNumber}
    Issue: {many: true, property: schema:issueNumber}
    Place: {many: true, property: schema:locationCreated, carry: ditto}
    Publisher: {many: true, property: schema:publisher, carry: ditto}
    Year: {many: true, type: year, property: schema:datePublished}
    Pages: {many: true, property: schema:pagination}
    Subject: {many: true, property: schema:about}
    Note: {many: true, property: schema:description}

  Heading:
    description: Printed once for the references below it.
    heading: true
    Author: {fills: [Reference.Author]}
    Subject: {fills: [Reference.Subject]}
    Year: {fills: [Reference.Year]}

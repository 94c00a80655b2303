name: exhibition-catalogue
description: Exhibitors, each with a numbered list of works.

records:
  Exhibitor:
    class: [schema:Person, pico:PersonObservation]
    Name: {property: schema:name}
    Biography: {property: schema:description, description: "Birthplace, teachers, address."}
    Address: {property: schema:address}
    Category: {description: "Painting, sculpture, engraving."}
    Work:
      many: true
      class: schema:VisualArtwork
      property: foaf:made
      Number: {property: schema:identifier}
      Title: {property: schema:name}
      Medium: {property: schema:artMedium}
      Note: {many: true, property: schema:description}

  Heading:
    description: Printed once for the exhibitors below it.
    heading: true
    Category: {fills: [Exhibitor.Category]}

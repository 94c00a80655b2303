name: genealogy
description: A family history in which each family's entry is followed by a list of its children.

relations:
  Marriage: {class: bio:Marriage, participant: bio:partner}

records:
  Person:
    class: [schema:Person, pico:PersonObservation]
    # An entry that names its person's parents opens a family; those that do not are its children.
    sub_list: {under: Person, heads: [Father, Mother], property: schema:parent}
    Number: {property: schema:identifier, description: The book's own number for the person.}
    Name:
      merged: true
      whole: schema:name
      Title: {property: schema:honorificPrefix}
      GivenName: {property: schema:givenName}
      Surname: {property: schema:familyName}
      Suffix: {property: schema:honorificSuffix}
    Father:
      role_of: Person
      class: [schema:Person, pico:PersonObservation]
      property: schema:parent
      Number: {like: Person.Number}
      Name: {like: Person.Name}
    Mother: {like: Person.Father}
    BirthDate: {property: schema:birthDate, whole: true, fields: [Day, Month, Year]}
    BirthPlace: {property: schema:birthPlace}
    DeathDate: {like: Person.BirthDate, property: schema:deathDate}
    DeathPlace: {property: schema:deathPlace}
    Occupation: {many: true, property: schema:jobTitle}
    Residence: {many: true, property: schema:address}
    Spouse:
      like: Person.Father
      many: true
      property: schema:spouse
      BirthDate: {like: Person.BirthDate}
      BirthPlace: {like: Person.BirthPlace}
      DeathDate: {like: Person.DeathDate}
      DeathPlace: {like: Person.DeathPlace}
      Residence: {like: Person.Residence}
      MarriageDate: {like: Person.BirthDate, relation: Marriage, property: dcterms:date}
      MarriagePlace: {relation: Marriage, property: bio:place}
    Note: {many: true, property: schema:description}

  Child:
    description: For books in which only the layout tells a child's line from a family's entry.
    is_a: Person
    class: [schema:Person, pico:PersonObservation]
    sub_list: {under: Person, property: schema:parent}
    Number: {like: Person.Number}
    Name: {like: Person.Name}
    BirthDate: {like: Person.BirthDate}
    BirthPlace: {like: Person.BirthPlace}
    DeathDate: {like: Person.DeathDate}
    DeathPlace: {like: Person.DeathPlace}
    Residence: {like: Person.Residence}
    Spouse: {like: Person.Spouse}
    Note: {like: Person.Note}

  Heading:
    description: Printed once for the entries below it.
    heading: true
    Surname: {fills: [Person.Name.Surname, Child.Name.Surname]}

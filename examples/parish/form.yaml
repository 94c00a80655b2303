# What a record of the invented register holds. `listreader form list` names fuller, ready forms.
name: kirkwhinny
description: Couples, and the children who are listed beneath them.

relations:
  Marriage: {class: bio:Marriage, participant: bio:partner}
  Christening: {class: bio:Baptism, participant: bio:principal}

records:
  Person:
    class: [schema:Person, pico:PersonObservation]
    Name:
      merged: true
      GivenName: {property: schema:givenName}
      Surname: {property: schema:familyName}
    Residence: {property: schema:address}
    Spouse:
      many: true
      role_of: Person
      class: [schema:Person, pico:PersonObservation]
      property: schema:spouse
      Name: {like: Person.Name}
      MarriageDate: {relation: Marriage, property: dcterms:date, fields: [Day, Month, Year]}

  Child:
    is_a: Person
    class: [schema:Person, pico:PersonObservation]
    sub_list: {under: Person, property: schema:parent}
    Name: {like: Person.Name}
    BirthDate: {property: schema:birthDate, fields: [Day, Month, Year]}
    ChristeningDate: {relation: Christening, property: dcterms:date, fields: [Day, Month, Year]}

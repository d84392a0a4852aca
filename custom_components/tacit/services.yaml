plan:
  fields:
    text:
      required: true
      example: I'm going to take a bath
      selector:
        text:
    area:
      selector:
        area:
    language:
      selector:
        language:

export_home:

list_lessons:
  fields:
    about: &about
      example: baths
      selector:
        text:
    entity_id: &entity_id
      selector:
        entity:
          multiple: true
    person: &person
      selector:
        entity:
          domain: person
    id: &id
      selector:
        text:
          multiple: true

export_lessons:

export_rules:

import_lessons:
  fields:
    export:
      required: true
      selector:
        object:
    replace:
      default: false
      selector:
        boolean:

forget_lessons:
  fields:
    about: *about
    entity_id: *entity_id
    person: *person
    id: *id
    everything:
      default: false
      selector:
        boolean:

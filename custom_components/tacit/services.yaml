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

export_home:

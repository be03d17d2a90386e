// libxml2's SAX parser for HTML, in plain types. Its own headers include ICU's, which clash with Foundation's copy.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  void *reader;
  // `attributes` holds names and values in turn and ends with a null name. Giving false stops the parser.
  bool (*open)(void *reader, const uint8_t *name, const uint8_t *const *attributes);
  void (*close)(void *reader);
  void (*text)(void *reader, const uint8_t *bytes, int32_t length);
} html_events;

// Call once, before any thread parses.
void html_initialize(void);

// Reads UTF-8, whatever the markup says of itself. It opens no file and no connection.
void html_parse(const uint8_t *bytes, int32_t length, html_events events);

#include "html_bridge.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

static const html_events *events_of(void *parser) { return ((htmlParserCtxtPtr)parser)->_private; }

static void on_open(void *parser, const xmlChar *name, const xmlChar **attributes) {
  const html_events *events = events_of(parser);
  if (!events->open(events->reader, name, attributes)) xmlStopParser(parser);
}

static void on_close(void *parser, const xmlChar *name) {
  (void)name;
  events_of(parser)->close(events_of(parser)->reader);
}

static void on_text(void *parser, const xmlChar *bytes, int length) {
  events_of(parser)->text(events_of(parser)->reader, bytes, length);
}

void html_initialize(void) { xmlInitParser(); }

void html_parse(const uint8_t *bytes, int32_t length, html_events events) {
  htmlParserCtxtPtr parser = htmlCreateMemoryParserCtxt((const char *)bytes, length);
  if (!parser) return;
  htmlCtxtUseOptions(parser, HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                 HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
  xmlSwitchEncoding(parser, XML_CHAR_ENCODING_UTF8);
  *parser->sax = (htmlSAXHandler){
      .startElement = on_open, .endElement = on_close, .characters = on_text, .ignorableWhitespace = on_text};
  parser->_private = &events;
  htmlParseDocument(parser);
  htmlFreeParserCtxt(parser);
}

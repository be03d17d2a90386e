#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>
#include <zlib.h>

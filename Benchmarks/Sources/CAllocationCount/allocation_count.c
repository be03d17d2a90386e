#include "allocation_count.h"

#include <stddef.h>

extern void *__libc_malloc(size_t size);

static long count;

void *malloc(size_t size) {
  count++;
  return __libc_malloc(size);
}

long allocation_count(void) { return count; }

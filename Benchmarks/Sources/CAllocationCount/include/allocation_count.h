#pragma once

// How many times the program has called malloc.
long allocation_count(void);

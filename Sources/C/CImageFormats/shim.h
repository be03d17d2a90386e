#include <gif_lib.h>
#include <stdlib.h>
#include <webp/demux.h>

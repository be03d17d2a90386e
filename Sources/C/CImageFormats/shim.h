#include <gif_lib.h>
#include <png.h>
#include <turbojpeg.h>
#include <webp/demux.h>

#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>

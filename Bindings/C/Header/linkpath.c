// SwiftPM makes a module of a header only for a target that has a source file.
#include "linkpath.h"

// A PNG's pixel data. libpng would compress it on one thread, which takes longer than a card takes to draw
// it.
#pragma once

#include <string>
#include <vector>

#include "render/image.h"

namespace flambeau {

/// The parts of one zlib stream, which do not depend on the number of threads.
std::vector<std::string> compress_rows(const Image& image, int threads);

}  // namespace flambeau

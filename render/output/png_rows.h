// A PNG's pixel data. libpng would compress it on one thread, which takes longer than a card takes to draw
// it.
#pragma once

#include <string>
#include <vector>

#include "render/image.h"

namespace flambeau {

/// Makes the pieces of one zlib stream. They depend neither on the threads nor on how many rows come at a
/// time.
class RowCompressor {
public:
    RowCompressor(int height, int threads) : height_(height), threads_(threads) {}

    /// Returns the pieces that the picture's next rows complete.
    std::vector<std::string> add(const Image& rows);

private:
    std::size_t height_;
    int threads_;
    std::size_t given_ = 0, done_ = 0;  // The numbers of rows given and compressed.
    std::vector<u8> kept_;              // The last row that is done, or zeros, and those given since.
    unsigned long checksum_ = 1;
};

}  // namespace flambeau

// What a script asks of a picture, read by the command line's own options.
#pragma once

#include "app/cli/picture_options.h"
#include "python/core/bindings.h"

namespace flambeau::python {

class PictureRequest : public cli::PictureOptions {
public:
    /// Without an `output` the picture is an array. `add_more` adds further options.
    PictureRequest(const Words& words, std::string output, bool is_film,
                   const std::function<void(const cli::Command&)>& add_more = {});

    /// Applies the options to the flame, and takes the settings of a picture that it came from.
    cli::Drawable prepare(const cli::Input& input);

private:
    cli::OptionWords given_;
};

/// A flame with its options applied. Once its pilots have run it never changes, so any thread may draw it.
struct PreparedStill {
    cli::Drawable flame;
    PictureRequest request;
};

/// An array takes 32 bits too.
PixelFormat array_format(int bits, bool transparent);

}  // namespace flambeau::python

#include "genome/variations/direct_color/picture_maps.h"

#include "genome/variations/direct_color/picture_kaleidoscope.h"
#include "genome/variations/shared/picture_builder.h"

namespace flambeau::variations {
namespace {

// Each of these variations has the same first two resources.
constexpr std::size_t image_filename_at = 0;
constexpr std::size_t inlined_image_at = 1;

void add_own_picture(TableBuilder& builder, bool with_palette) {
    const DecodedPicture picture = chosen_picture(builder, image_filename_at, inlined_image_at);
    if (picture.pixels.empty()) {
        add_picture(builder, placeholder_picture());
    } else {
        add_picture(builder, picture);
    }
    if (with_palette) add_palette(builder);
}

}  // namespace

void ColorMap::build(TableBuilder& builder) {
    constexpr std::size_t dc_color_at = 9;
    constexpr std::size_t is_sequence_at = 12;
    builder.pass_parameters({dc_color_at, is_sequence_at});
    add_own_picture(builder, builder.parameters[dc_color_at] > 0);
    if (builder.parameters[is_sequence_at] > 0 && !builder.files_read().empty())
        builder.unsupported.emplace_back("a sequence of pictures");
}

void PostBumpMap::build(TableBuilder& builder) {
    builder.pass_parameters();
    DecodedPicture picture = chosen_picture(builder, image_filename_at, inlined_image_at);
    if (picture.pixels.empty()) {
        // The size of JWildfire's black picture decides where `offset_z` acts.
        picture = {320, 256, {}};
        picture.pixels.resize(std::size_t{320} * 256);
    }
    add_picture(builder, picture);
}

void DisplaceMap::build(TableBuilder& builder) {
    constexpr std::size_t color_mode_at = 1;
    builder.pass_parameters({color_mode_at});
    add_own_picture(builder, builder.parameters[color_mode_at] == 1);
}

void PictureKaleidoscope::build(TableBuilder& builder) {
    constexpr std::size_t dc_color_at = 3;
    builder.pass_parameters({dc_color_at});
    add_own_picture(builder, builder.parameters[dc_color_at] != 0);
}

}  // namespace flambeau::variations

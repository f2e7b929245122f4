// Puts pictures and palettes in a table, on the host, for picture.h to read. Resources are given by index.
#pragma once

#include "genome/variations/shared/picture_decoder.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations {

/// Decodes the picture in the file that the resource names. It is empty if there is no name.
DecodedPicture named_picture(TableBuilder& builder, std::size_t file_name);

/// Decodes the embedded picture, or else the named one. It is empty if there is neither.
DecodedPicture chosen_picture(TableBuilder& builder, std::size_t file_name, std::size_t embedded);

/// Returns what a variation shows until it is given a picture: a blend of red, yellow, cyan and blue corners.
DecodedPicture placeholder_picture();

/// Appends what `PictureView` reads.
void add_picture(TableBuilder& builder, const DecodedPicture& picture);

/// Appends what `nearest_palette_place` reads.
void add_palette(TableBuilder& builder);

/// Appends what `SurfaceMaps` reads, from two resources that name files or are empty. Returns whether there
/// is any map.
bool add_surface_maps(TableBuilder& builder, std::size_t color_file_name, std::size_t displacement_file_name);

/// Appends a `SurfaceMaps` that has neither map.
void add_no_surface_maps(TableBuilder& builder);

}  // namespace flambeau::variations

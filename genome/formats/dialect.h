// What each program makes of a flame's own attributes.
#pragma once

#include <pugixml.hpp>

#include "genome/fields.h"

namespace flambeau::formats {

/// What a flame's attributes say about how the rest of it is read.
struct ReadingRules {
    Dialect dialect = Dialect::flam3;
    bool is_strict = false;  ///< flam3 was asked for by name, so other programs' attributes are passed over.
    bool has_new_linear = false;  ///< Files have `new_linear` since Apophysis 7X 15C.
    bool preserves_z = false;

    /// `wanted` may be `automatic`.
    static ReadingRules of(pugi::xml_node flame, Dialect wanted);

    /// Returns the rules by which an attribute would be read if it were added to the genome's file.
    static ReadingRules of(const Genome& genome);
};

/// Tells the dialect from the attributes that the program left.
Dialect detect_dialect(pugi::xml_node flame);

/// Returns what a flame with no attributes means in that dialect.
Genome defaults_of(Dialect dialect);

/// Names the attributes that hold a field, with spaces between. The first is written. There may be none.
std::string_view attributes_of(const Field<Genome>& field, const ReadingRules& rules);

/// Turns the fields as the attributes give them into what they mean, with the help of the extras.
void interpret(Genome& genome, const ReadingRules& rules);

/// JWildfire's 3D camera rolls about the origin, and its flat one about the centre, as ours does. A direction
/// of 1 turns its centre and offset into ours, and -1 turns them back.
void roll_about_origin(Camera& camera, double direction);

/// Undoes `interpret`, for saving.
void uninterpret(Genome& genome);

}  // namespace flambeau::formats

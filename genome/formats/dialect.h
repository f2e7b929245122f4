// What each program makes of a flame's own attributes.
#pragma once

#include <pugixml.hpp>

#include "genome/genome.h"

namespace flambeau::formats {

/// What a flame's attributes say about how the rest of it is read.
struct Idiom {
    Dialect dialect = Dialect::flam3;
    bool is_strict = false;  ///< flam3 was asked for by name, so other programs' attributes are passed over.
    bool is_new = false;     ///< It has `new_linear`, as files have since Apophysis 7X 15C.
    bool preserves_z = false;

    /// `wanted` may be `automatic`.
    static Idiom of(pugi::xml_node flame, Dialect wanted);
};

/// From the attributes that the program left.
Dialect detect_dialect(pugi::xml_node flame);

/// A flame with no attributes.
Genome defaults_of(Dialect dialect);

/// The attributes that hold a field, with spaces between, of which the first is written. There may be none.
std::string_view attributes_of(std::string_view field, const Idiom& idiom);

/// From the fields as the attributes give them to what they mean, with the help of the extras.
void interpret(Genome& genome, const Idiom& idiom);

/// The way back.
void uninterpret(Genome& genome);

}  // namespace flambeau::formats

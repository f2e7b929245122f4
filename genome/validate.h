#pragma once

#include <optional>
#include <string>

#include "base/error.h"
#include "genome/genome.h"

namespace flambeau {

inline constexpr std::size_t max_variations = 1024;  ///< The limit for one xform.
inline constexpr std::size_t max_flame_variations = 50000;
inline constexpr std::size_t max_xforms = 2048;  ///< It counts those of every kind and every layer.
inline constexpr std::size_t max_palette_size = 2048;
inline constexpr double max_iterations = 1e16;

/// Says which part of a genome is at fault, so that a reader can name the line.
class GenomeError : public Error {
public:
    explicit GenomeError(const std::string& message, std::optional<std::size_t> index = {},
                         std::size_t layer_index = 0)
        : Error(message), xform(index), layer(layer_index) {}

    std::optional<std::size_t> xform;  ///< Final and then background xforms count on from the others.
    std::size_t layer;
};

/// Throws a `GenomeError` unless the genome can be drawn.
void validate(const Genome& genome);

void check_layer_count(std::size_t count);
void check_xform_count(std::size_t count);
void check_variation_count(std::size_t in_xform, std::size_t in_flame = 0);

}  // namespace flambeau

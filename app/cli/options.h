// The options that several commands share.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/cli/command.h"
#include "genome/formats/flame_file.h"
#include "render/renderer.h"

namespace flambeau::cli {

struct ReadOptions {
    std::optional<std::size_t> index;
    Dialect dialect = Dialect::automatic;

    void add_to(const Command& app);
};

struct DrawOptions {
    ReadOptions read;
    RenderOptions render;
    std::optional<std::array<int, 2>> size;
    std::optional<double> quality;
    std::optional<int> supersample;
    bool allow_missing = false;

    void add_to(const Command& app);

    /// Puts the size, quality and supersample that were asked for in place of the genome's.
    void apply_to(Genome& genome) const;
};

}  // namespace flambeau::cli

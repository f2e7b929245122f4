// The options that shape a picture, as PNGs and checkpoints both record them.
#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/error.h"
#include "render/options.h"

namespace flambeau::jobs {

template <class Json>
void store_options(const RenderOptions& options, Json& all) {
    all["flambeau"] = FLAMBEAU_VERSION;
    all["seed"] = options.seed;
    all["rng"] = rng::name_of(options.engine);
    all["early_clip"] = options.early_clip;
    all["thinning"] = options.thinning;
}

/// Reads a count. The JSON library's own conversion wraps a number that does not fit.
inline u64 stored_count(const nlohmann::json& all, const std::string& key) {
    if (!all.at(key).is_number_unsigned()) throw Error('"' + key + "\" is not a whole number from 0");
    return all.at(key).get<u64>();
}

inline int stored_number(const nlohmann::json& all, const std::string& key, u64 low, u64 high) {
    const u64 value = stored_count(all, key);
    if (value < low || value > high) throw Error(fmt::format("\"{}\" is not from {} to {}", key, low, high));
    return static_cast<int>(value);
}

/// Throws `Error` or one of the JSON library's exceptions.
inline RenderOptions stored_options(const nlohmann::json& all) {
    const auto* const engine = std::ranges::find(rng::engine_names, all.at("rng").get<std::string>());
    if (engine == rng::engine_names.end()) throw Error("its generator is unknown");
    return {.seed = stored_count(all, "seed"),
            .engine = static_cast<rng::EngineKind>(engine - rng::engine_names.begin()),
            .early_clip = all.at("early_clip").get<bool>(),
            .thinning = all.at("thinning").get<bool>()};
}

}  // namespace flambeau::jobs

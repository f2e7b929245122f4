#pragma once

#include <memory>
#include <span>

#include "rng/engine_kind.h"

namespace flambeau::cpu {

/// Random words in bulk, which keeps the choice of generator out of the vectorised loops.
class WordSource {
public:
    WordSource() = default;
    WordSource(const WordSource&) = delete;
    WordSource& operator=(const WordSource&) = delete;
    virtual ~WordSource() = default;

    /// The count is a multiple of `most_lanes`.
    virtual void fill(std::span<u32> words) = 0;
    virtual u32 operator()() = 0;
};

/// Sources with different `index` share no stream.
std::unique_ptr<WordSource> make_word_source(rng::EngineKind kind, u64 seed, u64 index);

}  // namespace flambeau::cpu

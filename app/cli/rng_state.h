// A generator's raw state as text: its words in decimal, with commas between them.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "base/error.h"
#include "base/parse.h"
#include "rng/engine_kind.h"

namespace flambeau::cli {

template <class Word>
std::vector<Word> parse_words(const std::string& text, std::string_view form) {
    const std::vector<std::string_view> pieces = split(text, ",");
    if (pieces.size() != split(form, ",").size() ||
        std::ranges::count(text, ',') != std::ranges::count(form, ',')) {
        throw Error(fmt::format("--state {}: this generator's state is written {}", text, form));
    }
    std::vector<Word> words;
    for (const std::string_view piece : pieces) {
        const std::optional<Word> word = parse_number<Word>(piece);
        if (!word) {
            throw Error(
                fmt::format("--state {}: \"{}\" is out of range: a word is a whole number from 0 to {}", text,
                            piece, std::numeric_limits<Word>::max()));
        }
        words.push_back(*word);
    }
    return words;
}

template <class Engine>
Engine parse_state(const std::string& text) {
    Engine engine;
    if constexpr (std::is_same_v<Engine, rng::Mwc>) {
        const auto words = parse_words<u32>(text, "a,x,c");
        engine = {words[0], words[1], words[2]};
    } else if constexpr (std::is_same_v<Engine, rng::Lfsr113>) {
        const auto words = parse_words<u32>(text, "z1,z2,z3,z4");
        engine = {words[0], words[1], words[2], words[3]};
    } else {
        engine = rng::Lcg::from_state(parse_words<u64>(text, "s")[0]);
    }
    if (const char* const fault = engine.fault()) throw Error(fmt::format("--state {}: {}", text, fault));
    return engine;
}

}  // namespace flambeau::cli

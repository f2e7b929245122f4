#include "app/cli/rng_stream.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <limits>
#include <system_error>
#include <vector>

#include "base/error.h"
#include "base/join.h"
#include "base/parse.h"
#include "rng/streams.h"

namespace flambeau::cli {
namespace {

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

template <class Engine>
std::vector<Engine> make_engines(const StreamRequest& request) {
    const rng::Streams<Engine> seeded(request.seed);
    std::vector<Engine> engines;
    for (u32 i = 0; i < request.streams; ++i) {
        Engine engine = request.state ? parse_state<Engine>(*request.state) : seeded[request.subsequence + i];
        if (request.state) engine.discard_subsequences(request.subsequence + i);
        engine.discard(request.skip);
        engines.push_back(engine);
    }
    return engines;
}

// Returns false once the reader has gone, which is how an endless stream ends.
bool write_out(const void* bytes, std::size_t size) {
    if (std::fwrite(bytes, 1, size, stdout) == size && std::fflush(stdout) == 0) return true;
    if (errno != EPIPE) throw Error("standard output: " + std::generic_category().message(errno));
    std::clearerr(stdout);
    return false;
}

bool write_words(const std::vector<u32>& words, bool raw) {
    if (raw) return write_out(words.data(), words.size() * sizeof(u32));
    const std::string text = join(words, "\n") + "\n";
    return write_out(text.data(), text.size());
}

}  // namespace

void write_stream(const StreamRequest& request) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    rng::with_engine(request.engine, [&]<class Engine>(Engine) {
        constexpr u64 batch = 1U << 14;
        std::vector<Engine> engines = make_engines<Engine>(request);
        std::vector<u32> words;
        std::size_t turn = 0;
        for (u64 left = request.count.value_or(batch); left != 0; left -= request.count ? words.size() : 0) {
            words.resize(std::min(left, batch));
            for (u32& word : words) {
                word = engines[turn]();
                if (++turn == engines.size()) turn = 0;
            }
            if (!write_words(words, request.raw)) return;
        }
    });
}

}  // namespace flambeau::cli

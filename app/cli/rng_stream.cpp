#include "app/cli/rng_stream.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <vector>

#include "app/cli/rng_state.h"
#include "base/error.h"
#include "base/join.h"
#include "rng/streams.h"

namespace flambeau::cli {
namespace {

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

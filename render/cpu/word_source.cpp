#include "render/cpu/word_source.h"

#include <array>

#include "render/cpu/isa.h"
#include "rng/streams.h"

namespace flambeau::cpu {
namespace {

// Several generators take turns, so that one's multiplication need not wait for another's.
template <class Engine>
class Interleaved final : public WordSource {
public:
    Interleaved(u64 seed, u64 index) {
        const rng::Streams<Engine> streams(seed);
        for (u32 i = 0; i < ways; ++i) engines_[i] = streams[index * ways + i];
    }

    void fill(std::span<u32> words) override {
        std::array<Engine, ways> engines = engines_;
        for (std::size_t at = 0; at < words.size(); at += ways) {
            for (u32 i = 0; i < ways; ++i) words[at + i] = engines[i]();
        }
        engines_ = engines;
    }

    u32 operator()() override { return engines_[0](); }

private:
    static constexpr u32 ways = 4;
    static_assert(most_lanes % ways == 0);
    std::array<Engine, ways> engines_;
};

}  // namespace

std::unique_ptr<WordSource> make_word_source(rng::EngineKind kind, u64 seed, u64 index) {
    return rng::with_engine(kind, [&]<class Engine>(Engine) -> std::unique_ptr<WordSource> {
        return std::make_unique<Interleaved<Engine>>(seed, index);
    });
}

}  // namespace flambeau::cpu

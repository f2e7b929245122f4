#pragma once

namespace flambeau {

/// One of `count` equal shares of a still's samples or of a film's frames. `index` counts from 0.
struct Shard {
    int index = 0, count = 1;

    bool has(int frame) const { return (frame % count + count) % count == index; }

    friend bool operator==(const Shard&, const Shard&) = default;
};

inline constexpr int most_shards = 1'000'000;

}  // namespace flambeau

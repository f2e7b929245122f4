#pragma once

namespace flambeau::jobs {

/// One of `count` shares of a job, from 0.
struct Shard {
    int index = 0, count = 1;

    bool has(int frame) const { return (frame % count + count) % count == index; }

    friend bool operator==(const Shard&, const Shard&) = default;
};

inline constexpr int most_shards = 1'000'000;

}  // namespace flambeau::jobs

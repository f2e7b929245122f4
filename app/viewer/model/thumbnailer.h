#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "genome/genome.h"
#include "render/image.h"

namespace flambeau::viewer {

struct Thumbnail {
    Genome genome;
    Image image;
    std::string error;  ///< If there is an error, the rest is empty.
};

/// Draws small pictures in the background, on the CPU, and keeps those used last.
class Thumbnailer {
public:
    static constexpr std::size_t most_kept = 200;

    explicit Thumbnailer(std::function<void()> wake);
    Thumbnailer(const Thumbnailer&) = delete;
    Thumbnailer& operator=(const Thumbnailer&) = delete;
    ~Thumbnailer();

    /// Returns the thumbnail, or null if it is not ready. `key` stands for the flame and the size.
    std::shared_ptr<const Thumbnail> find(u64 key);

    struct Order {
        u64 key;
        int width, height;
        std::function<Genome()> make;
    };

    /// Replaces the orders that are waiting, so that what is no longer in view is not drawn.
    void order(std::vector<Order> orders);

private:
    void run();
    void store(u64 key, Thumbnail thumbnail);

    struct Kept {
        std::shared_ptr<const Thumbnail> thumbnail;  // It is null while it is being drawn.
        u64 last_use;
    };

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Order> orders_;
    std::map<u64, Kept> kept_;
    u64 uses_ = 0;
    bool is_closed_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace flambeau::viewer

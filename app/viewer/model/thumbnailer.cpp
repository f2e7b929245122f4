#include "app/viewer/model/thumbnailer.h"

#include <algorithm>

#include "base/system.h"
#include "render/jobs/picture.h"

namespace flambeau::viewer {
namespace {

Thumbnail draw(const Thumbnailer::Order& order) {
    try {
        Genome genome = order.make();
        Renderer renderer({.backend = BackendKind::cpu, .threads = 1});
        Image image = renderer.render(jobs::as_thumbnail(genome, order.width, order.height, 40));
        return {std::move(genome), std::move(image), {}};
    } catch (const std::exception& error) {
        return {{}, {}, error.what()};
    }
}

}  // namespace

Thumbnailer::Thumbnailer(std::function<void()> wake) : wake_(std::move(wake)) {
    for (int i = 0; i < std::clamp(available_cores() / 2, 1, 4); ++i)
        threads_.emplace_back([this] { run(); });
}

Thumbnailer::~Thumbnailer() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

std::shared_ptr<const Thumbnail> Thumbnailer::find(u64 key) {
    const std::scoped_lock lock(mutex_);
    const auto found = kept_.find(key);
    if (found == kept_.end()) return nullptr;
    found->second.last_use = ++uses_;
    return found->second.thumbnail;
}

void Thumbnailer::order(std::vector<Order> orders) {
    const std::scoped_lock lock(mutex_);
    orders_ = std::move(orders);
    changed_.notify_all();
}

void Thumbnailer::store(u64 key, Thumbnail thumbnail) {
    const std::scoped_lock lock(mutex_);
    kept_[key] = {std::make_shared<const Thumbnail>(std::move(thumbnail)), ++uses_};
    while (kept_.size() > most_kept)
        kept_.erase(
            std::ranges::min_element(kept_, {}, [](const auto& entry) { return entry.second.last_use; }));
}

void Thumbnailer::run() {
    lower_priority(6);
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return is_closed_ || !orders_.empty(); });
        if (is_closed_) return;
        const Order order = std::move(orders_.front());
        orders_.erase(orders_.begin());
        if (!kept_.emplace(order.key, Kept{nullptr, ++uses_}).second) continue;
        lock.unlock();
        store(order.key, draw(order));
        wake_();
    }
}

}  // namespace flambeau::viewer

#include "app/viewer/model/preview_channel.h"

#include "genome/layers.h"

namespace flambeau::viewer {

u64 PreviewChannel::show(Genome genome) {
    genome.name.clear();
    drop_extras(genome);
    genome.source = {};
    genome.animation = {};
    genome.time = 0;
    const Request last = request();
    if (last.still && *last.still == genome) return last.serial;
    Genome retoned = genome;
    if (last.still) retoned.tone = last.still->tone;
    Request next;
    next.still = std::make_shared<const Genome>(std::move(genome));
    return post(std::move(next), last.still && *last.still == retoned);
}

u64 PreviewChannel::play(LiveSource source, double fps) {
    Request next;
    next.live = std::move(source);
    next.period = 1 / fps;
    return post(std::move(next), false);
}

u64 PreviewChannel::post(Request request, bool keeps_samples) {
    const std::scoped_lock lock(mutex_);
    request.serial = request_.serial + 1;
    request.samples_serial = keeps_samples ? request_.samples_serial : request.serial;
    request.asked_at = Clock::now();
    request_ = std::move(request);
    changed_.notify_all();
    return request_.serial;
}

void PreviewChannel::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    request_ = {request_.serial + 1, request_.serial + 1, {}, nullptr, nullptr, 0};
    changed_.notify_all();
}

std::optional<Preview> PreviewChannel::take_preview() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(preview_, std::nullopt);
}

std::string PreviewChannel::take_error() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(error_, {});
}

PreviewStatus PreviewChannel::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

Request PreviewChannel::request() const {
    const std::scoped_lock lock(mutex_);
    return request_;
}

bool PreviewChannel::is_closed() const {
    const std::scoped_lock lock(mutex_);
    return is_closed_;
}

void PreviewChannel::wait(u64 serial, Clock::time_point until) const {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, until, [&] { return is_closed_ || request_.serial != serial; });
}

Clock::time_point PreviewChannel::book_frame(double period) {
    const std::scoped_lock lock(mutex_);
    const auto step = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(period));
    // A frame that is a little late is made up for.
    last_due_ = std::max(last_due_ + step, Clock::now() - step);
    return last_due_;
}

std::shared_ptr<Pixels> PreviewChannel::spare_pixels() {
    // Allocating on a card waits for all its work.
    const std::scoped_lock lock(pool_->mutex);
    if (pool_->spare.empty()) pool_->spare.push_back(std::make_unique<Pixels>());
    Pixels* const pixels = pool_->spare.back().release();
    pool_->spare.pop_back();
    return {pixels, [pool = pool_](Pixels* used) {
                const std::scoped_lock again(pool->mutex);
                pool->spare.emplace_back(used);
            }};
}

void PreviewChannel::publish(Preview preview, Clock::time_point begun_at, double iterations_per_second) {
    {
        const std::scoped_lock lock(mutex_);
        if (begun_at < last_begun_) return;
        last_begun_ = begun_at;
        preview.ready_at = Clock::now();
        preview_ = std::move(preview);
        status_.iterations_per_second = iterations_per_second;
        ++status_.pictures;
    }
    wake_();
}

void PreviewChannel::set_processor(const Processor& processor, std::string fallback_reason) {
    const std::scoped_lock lock(mutex_);
    status_.processor = describe(processor);
    status_.is_on_card = processor.backend == BackendKind::cuda;
    status_.fallback_reason = std::move(fallback_reason);
}

void PreviewChannel::report(std::string error) {
    {
        const std::scoped_lock lock(mutex_);
        error_ = std::move(error);
    }
    wake_();
}

}  // namespace flambeau::viewer

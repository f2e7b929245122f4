#include "render/cuda/planes.h"

#include <algorithm>

namespace flambeau::cuda {
namespace {

// Calls `action(buffer, count)` with each buffer and the number of elements that it must hold.
template <class SomePlanes, class Action>
void for_each_plane(SomePlanes& planes, const Scene& scene, Action action) {
    const u64 bins = scene.layout.bins();
    const u64 blurred = scene.blur_kernels.empty() ? 0 : bins;
    action(planes.packed, bins);
    action(planes.extra, scene.has_extra_sums() ? bins : 0);
    action(planes.wide, bins);
    action(planes.light, bins);
    const u64 bilateral = scene.line_blurs.empty() ? 0 : bins;
    action(planes.sources, std::max(blurred, bilateral));
    action(planes.spare, bilateral);
    action(planes.choices, blurred);
    action(planes.pixels, scene.layout.pixels() * scene.pixel_bytes);
}

// Consecutive bins of a histogram, on their way to or from the card.
struct HostBins {
    std::vector<u64> packed, extra;
    std::vector<Bin> wide;

    HostBins(std::size_t count, bool has_extra) : packed(count), extra(has_extra ? count : 0), wide(count) {}

    HistogramView view() {
        return {packed.data(), wide.data(), extra.empty() ? nullptr : extra.data(), 0, 0};
    }
};

template <class T>
void fetch(const Buffer<T>& from, u64 first, std::vector<T>& to) {
    if (to.empty()) return;
    check(cudaMemcpy(to.data(), from.data() + first, to.size() * sizeof(T), cudaMemcpyDeviceToHost),
          "copying from the card");
}

template <class T>
void send(const std::vector<T>& from, const Buffer<T>& to, u64 first) {
    if (from.empty()) return;
    check(cudaMemcpy(to.data() + first, from.data(), from.size() * sizeof(T), cudaMemcpyHostToDevice),
          "copying to the card");
}

}  // namespace

u64 Planes::bytes_for(const Scene& scene) {
    const Planes none;
    u64 bytes = 0;
    for_each_plane(none, scene,
                   [&]<class T>(const Buffer<T>& /*buffer*/, u64 count) { bytes += count * sizeof(T); });
    return bytes;
}

bool Planes::can_hold(const Scene& scene) const {
    bool fits = true;
    for_each_plane(*this, scene,
                   [&](const auto& buffer, u64 count) { fits = fits && count <= buffer.size(); });
    return fits;
}

void Planes::resize_for(const Scene& scene) {
    for_each_plane(*this, scene, [](auto& buffer, u64 count) { buffer.resize(count); });
}

void Planes::read_sums(u64 first, std::span<BinSums> sums) const {
    HostBins bins(sums.size(), extra.size() != 0);
    fetch(packed, first, bins.packed);
    fetch(wide, first, bins.wide);
    fetch(extra, first, bins.extra);
    copy_sums(bins.view(), 0, sums);
}

void Planes::write_sums(u64 first, std::span<const BinSums> sums) const {
    HostBins bins(sums.size(), extra.size() != 0);
    set_sums(bins.view(), 0, sums);
    send(bins.wide, wide, first);
    send(bins.extra, extra, first);
    finish("loading the histogram");
}

}  // namespace flambeau::cuda

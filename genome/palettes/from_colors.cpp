#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "genome/palettes/gradient.h"

namespace flambeau {
namespace {

constexpr std::size_t most_clusters = 10;

struct Cluster {
    Color mean;
    double count = 0;
};

std::size_t nearest(const std::vector<Cluster>& clusters, const Color& color) {
    return static_cast<std::size_t>(
        std::ranges::min_element(clusters, {},
                                 [&](const Cluster& cluster) { return distance(cluster.mean, color); }) -
        clusters.begin());
}

// Clusters the colours by k-means. It starts from colours far apart, so that a small bright patch gets a
// cluster.
std::vector<Cluster> cluster(std::span<const Color> colors) {
    std::vector<Cluster> clusters{{colors[0]}};
    const auto remoteness = [&](const Color& color) {
        return distance(clusters[nearest(clusters, color)].mean, color);
    };
    constexpr double least_gap = 12;
    while (clusters.size() < most_clusters) {
        const Color farthest = std::ranges::max(colors, {}, remoteness);
        if (remoteness(farthest) < least_gap) break;
        clusters.push_back({farthest});
    }
    for (int round = 0; round < 12; ++round) {
        std::vector<Cluster> next(clusters.size());
        for (const Color& color : colors) {
            Cluster& own = next[nearest(clusters, color)];
            own.mean = blend(own.mean, color, 1 / ++own.count);
        }
        std::erase_if(next, [](const Cluster& c) { return c.count == 0; });
        clusters = std::move(next);
    }
    return clusters;
}

}  // namespace

Palette palette_of_colors(std::span<const Color> colors) {
    if (colors.empty()) throw Error("the picture has no colours");
    std::vector<Cluster> clusters = cluster(colors);
    std::ranges::sort(clusters, {}, [](const Cluster& c) { return c.mean.red + c.mean.green + c.mean.blue; });
    // The clusters are few enough to try every order that begins with the darkest.
    std::vector<std::size_t> order(clusters.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::size_t> best = order;
    double shortest = HUGE_VAL;
    do {
        double length = 0;
        for (std::size_t i = 1; i < order.size(); ++i)
            length += distance(clusters[order[i - 1]].mean, clusters[order[i]].mean);
        if (length < shortest) {
            shortest = length;
            best = order;
        }
    } while (std::next_permutation(order.begin() + 1, order.end()));

    // A common colour gets more room, but a background must not take it all.
    const auto room = [&](std::size_t i) { return std::pow(clusters[best[i]].count, 0.25); };
    std::vector<Stop> stops{{0, clusters[best[0]].mean}};
    for (std::size_t i = 1; i < best.size(); ++i)
        stops.push_back({stops.back().position + room(i - 1) + room(i), clusters[best[i]].mean});
    const double end = std::max(stops.back().position, 1.0);
    for (Stop& stop : stops) stop.position /= end;
    return palette_through(stops);
}

}  // namespace flambeau

// A seed names a shape, so each simulation takes its random numbers in JWildfire's order.
#include "genome/variations/fractals/aggregates.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "genome/variations/shared/java_random.h"
#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace {

using shape_table::count_within;

// A particle starts at the aggregate's reach, and is given up at this multiple of it.
constexpr double first_reach = 3, first_escape = 9, escape_ratio = 2.1;

// Ends a growth that has stalled, as it does when a force carries every particle away.
class StepBudget {
public:
    void spend(std::int64_t steps) {
        since_growth_ += steps;
        total_ += steps;
        if (since_growth_ > (1 << 25)) throw Error("its particles no longer reach the aggregate");
        if (total_ > (std::int64_t{1} << 34)) throw Error("its particles take over the limit of 2^34 steps");
    }

    void note_growth() { since_growth_ = 0; }

private:
    std::int64_t since_growth_ = 0, total_ = 0;
};

MarsagliaRandom particle_generator(double seed) {
    if (to_int(seed) % 65536 == 0) throw Error("a seed that is a multiple of 65536 gives no random numbers");
    return MarsagliaRandom(to_int(seed));
}

// The cells of a square grid that particles have filled.
class PlaneAggregate {
public:
    PlaneAggregate(int size, int particles, MarsagliaRandom random)
        : size_(size), centre_(size / 2), cells_(static_cast<std::size_t>(size) * size) {
        fill(centre_, centre_);
        StepBudget budget;
        for (int stuck = 0; stuck < particles;) {
            if (!release(random, budget)) continue;
            budget.note_growth();
            ++stuck;
        }
    }

    bool is_filled(int i, int j) const { return (cells_[i * size_ + j] & filled) != 0; }

private:
    static constexpr u8 filled = 1, touching = 2;

    void fill(int i, int j) {
        cells_[i * size_ + j] |= filled;
        for (const int step : {-size_, -1, 1, size_}) cells_[i * size_ + j + step] |= touching;
    }

    // Lets a particle wander, and returns whether it stuck. Nearly all the time goes into this loop.
    bool release(MarsagliaRandom& shared, StepBudget& budget) {
        constexpr int steps_i[] = {1, 0, -1, 0};
        constexpr int steps_j[] = {0, -1, 0, 1};
        MarsagliaRandom random = shared;
        const Vec2<double> start = from_polar(reach_, two_pi<double> * random.next_double());
        int i = centre_ + to_int(start.x + 0.5);
        int j = centre_ + to_int(start.y + 0.5);
        int farthest = to_int(square(escape_)) + 1;
        while (sqrt(static_cast<double>(farthest)) > escape_) --farthest;

        constexpr int longest_walk = 1 << 26;
        int steps = 0;
        int squared = 0;
        bool is_stuck = false;
        while (!is_stuck && squared <= farthest && ++steps < longest_walk) {
            const int way = random.next_int(4);
            i += steps_i[way];
            j += steps_j[way];
            if (std::min(i, j) < 1 || std::max(i, j) > size_ - 2) break;
            squared = square(i - centre_) + square(j - centre_);
            is_stuck = (cells_[i * size_ + j] & touching) != 0;
        }
        shared = random;
        // A start costs about as much as this many steps.
        budget.spend(steps + 16);
        if (!is_stuck) return false;
        fill(i, j);
        if (const double radius = sqrt(static_cast<double>(squared)); radius > reach_) {
            reach_ = radius;
            escape_ = escape_ratio * radius;
        }
        return true;
    }

    int size_, centre_;
    std::vector<u8> cells_;
    double reach_ = first_reach, escape_ = first_escape;
};

// Particles in space, each of which has stuck to an earlier one.
class SpaceAggregate {
public:
    struct Particle {
        Vec3<double> place;
        int parent, generation;
    };

    SpaceAggregate(int count, double glue, Vec3<double> force, MarsagliaRandom random)
        : glue_(glue), force_(force), random_(random) {
        add({{}, 0, 0});
        while (std::ssize(particles) < count) release();
    }

    std::vector<Particle> particles;

private:
    // Cells are as wide as a particle's ball of glue, so the ball touches at most the eight at its corners.
    u64 cell_of(Vec3<double> p) const {
        const auto part = [&](double x) {
            return static_cast<u64>(to_int(floor(x / (2 * glue_))) & 0x1fffff);
        };
        return part(p.x) << 42 | part(p.y) << 21 | part(p.z);
    }

    void add(const Particle& particle) {
        for (int corner = 0; corner < 8; ++corner) {
            const auto way = [&](int bit) { return (corner & bit) != 0 ? glue_ : -glue_; };
            near_[cell_of(particle.place + Vec3<double>{way(1), way(2), way(4)})].push_back(
                static_cast<int>(particles.size()));
        }
        particles.push_back(particle);
    }

    std::optional<int> nearest_in_glue(Vec3<double> p) {
        const auto cell = near_.find(cell_of(p));
        if (cell == near_.end()) return std::nullopt;
        budget_.spend(std::ssize(cell->second));
        const auto distance = [&](int index) { return length(particles[index].place - p); };
        const int index = std::ranges::min(cell->second, {}, distance);
        return distance(index) <= glue_ ? std::optional(index) : std::nullopt;
    }

    void release() {
        constexpr double stride = 0.9;
        constexpr Vec3<double> ways[] = {{1, 0, 0}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}, {0, 0, 1}, {0, 1, 0}};
        const double turn = two_pi<double> * random_.next_double();
        const SinCos<double> tilt = sincos(two_pi<double> * random_.next_double());
        Vec3<double> p = with_z(from_polar(reach_ * tilt.sin, turn), reach_ * tilt.cos);
        budget_.spend(16);
        for (int step = 0; step < 1000000; ++step) {
            budget_.spend(4);
            // The force acts only along the axis of the step.
            const Vec3<double> way = ways[random_.next_int(6)];
            p = p + stride * way +
                Vec3<double>{abs(way.x) * force_.x, abs(way.y) * force_.y, abs(way.z) * force_.z};
            const double radius = length(p);
            if (const std::optional<int> parent =
                    radius <= reach_ + glue_ ? nearest_in_glue(p) : std::nullopt) {
                add({p, *parent, particles[*parent].generation + 1});
                budget_.note_growth();
                if (radius > reach_) escape_ = escape_ratio * radius;
                reach_ = max(reach_, radius);
                return;
            }
            if (!(radius <= escape_)) return;
        }
    }

    double glue_;
    Vec3<double> force_;
    MarsagliaRandom random_;
    StepBudget budget_;
    std::unordered_map<u64, std::vector<int>> near_;
    double reach_ = first_reach, escape_ = first_escape;
};

// The water in each cell of a hexagonal grid, whose rows have `width` and `width - 1` cells in turn. A cell
// with 1 or more is ice. Ice and its neighbours keep their water, and the rest diffuses.
class Crystal {
public:
    explicit Crystal(int width)
        : width_(width),
          margin_(2 * width - 1),
          count_(width * margin_ + (width - 1) * (margin_ - 1)),
          water_(count_ + 2 * margin_),
          kept_(water_.size()),
          free_(water_.size()) {}

    int count() const { return count_; }
    double& operator[](int cell) { return water_[margin_ + cell]; }

    void step(double freezing, double own_share, double neighbour_share) {
        const int neighbours[] = {-margin_, 1 - width_, width_, margin_, width_ - 1, -width_};
        const int end = margin_ + count_;
        free_ = water_;
        std::ranges::fill(kept_, 0.0);
        for (int i = margin_; i < end; ++i) {
            if (!(water_[i] >= 1)) continue;
            kept_[i] = water_[i];
            for (const int offset : neighbours) {
                free_[i + offset] = 0;
                kept_[i + offset] = water_[i + offset] + (water_[i + offset] > 0 ? freezing : 0);
            }
        }
        const double* const free = free_.data();
        for (int i = margin_; i < end; ++i) {
            const double around = free[i - margin_] + free[i + 1 - width_] + free[i + width_] +
                                  free[i + margin_] + free[i + width_ - 1] + free[i - width_];
            water_[i] = own_share * free[i] + neighbour_share * around + kept_[i];
        }
    }

private:
    int width_, margin_, count_;
    std::vector<double> water_, kept_, free_;  // Each has a dry margin at either end.
};

}  // namespace

void DlaWf::build(TableBuilder& builder) {
    const auto [buffer_size, particles, seed, scale, jitter] = builder.take<5>().all;
    const int size = count_within(buffer_size, 8, 4096, "buffer_size");
    const int centre = size / 2;
    MarsagliaRandom random = particle_generator(seed);
    const PlaneAggregate aggregate(size, count_within(particles, 0, 30000, "max_iter"), random);
    std::vector<shape_table::Dot> dots;
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j) {
            const double turn = two_pi<double> * random.next_double();
            if (!aggregate.is_filled(i, j)) continue;
            const Vec2<double> place =
                scale / size * shape_table::as<double>(Vec2<int>{i - centre, j - centre});
            dots.push_back({shape_table::as<float>(place + from_polar(jitter, turn)), 0});
        }
    }
    shape_table::set_rows(builder, dots);
}

void SnowflakeWf::build(TableBuilder& builder) {
    using namespace shape_table;
    const auto [buffer_size, iterations, level, freezing, diffusion, asymmetry, noise, threshold, seed, scale,
                jitter, is_colored, color_scale, color_offset] = builder.take<14>().all;
    const int width = count_within(buffer_size, 2, 1024, "buffer_size");
    Crystal crystal(width);
    const int steps = count_within(iterations, 0, min(INT32_MAX / crystal.count(), 100000),
                                   "at this buffer_size, max_iter");
    MarsagliaRandom random(to_int(seed));
    for (int i = 0; i < crystal.count(); ++i) crystal[i] = level + noise * (1 - 2 * random.next_double());
    crystal[crystal.count() / 2] = 1;
    const double gain = 1 + diffusion / 1000;
    const double own_share = asymmetry / (2 * gain);
    for (int i = 0; i < steps; ++i) crystal.step(freezing / 1000, own_share, (gain - own_share) / 6);

    // The hexagons are sampled on a square grid. A column between two of a row takes the mean of those above
    // and below it.
    constexpr double stretch = 1.5 / 1.7321;
    constexpr double least = 1e-8;
    const int rows = 2 * width - 1;
    const int columns = to_int(2 * width * stretch);
    std::vector<Dot> dots;
    random = MarsagliaRandom(to_int(seed));
    for (int row = 0; row < rows; ++row) {
        std::vector<double> excess(columns);
        for (int half = 0; half < 2 * width; ++half) {
            const int cell = rows * row + half / 2;
            const int column = to_int(half * stretch + 0.5);
            const bool is_between = half % 2 == 1;
            if (column >= columns || (is_between && (cell + 1 < width || cell + width >= crystal.count())))
                continue;
            const double water =
                is_between ? (crystal[cell + 1 - width] + crystal[cell + width]) / 2 : crystal[cell];
            if (water > threshold + least) excess[column] = water - threshold;
        }
        for (int column = 0; column < columns; ++column) {
            const double turn = two_pi<double> * random.next_double();
            if (excess[column] == 0) continue;
            const Vec2<double> place{1.0 * row / rows - 0.5, (1.0 * column / columns - 0.5) * stretch};
            dots.push_back({as<float>(scale * place + from_polar(jitter, turn)),
                            stored(usable_color(excess[column] * color_scale + color_offset))});
        }
    }
    if (dots.size() < 2) dots = {{{}, stored(usable_color(color_offset))}};
    set_rows(builder, dots, {is_colored});
}

void Dla3dWf::build(TableBuilder& builder) {
    using namespace shape_table;
    const auto [count, seed, inner, outer, ball_scale, is_colored, glue, force_x, force_y, force_z, has_balls,
                has_tubes] = builder.take<12>().all;
    if (!builder.resource(0).empty() || !builder.resource(2).empty())
        builder.unsupported.emplace_back("a mesh for its nodes or junctions");
    const std::vector<SpaceAggregate::Particle> particles =
        SpaceAggregate(count_within(count, 1, 20000, "max_iter"), glue, {force_x, force_y, force_z},
                       particle_generator(seed))
            .particles;

    std::vector<int> last_generations(particles.size(), 1);
    for (std::size_t i = particles.size() - 1; i > 0; --i) {
        last_generations[i] = max(last_generations[i], particles[i].generation);
        int& parents = last_generations[particles[i].parent];
        parents = max(parents, last_generations[i]);
    }
    const auto depth_of = [&](std::size_t i) {
        return stored(1.0 * particles[i].generation / last_generations[i]);
    };
    std::vector<Branch> branches;
    branches.reserve(particles.size());
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const int parent = particles[i].parent;
        branches.push_back({as<float>(particles[i].place), as<float>(particles[parent].place), depth_of(i),
                            depth_of(parent)});
    }
    set_rows(builder, branches, {inner, outer, ball_scale, is_colored, has_balls, has_tubes});
}

}  // namespace flambeau::variations

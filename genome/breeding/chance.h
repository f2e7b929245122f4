// The draws that the breeding methods share.
#pragma once

#include <cmath>
#include <initializer_list>

#include "genome/breeding/breed.h"
#include "rng/distributions.h"
#include "rng/lcg.h"

namespace flambeau::breeding {

class RandomChoices {
public:
    explicit RandomChoices(u64 seed) : engine_(rng::derive_seed(seed, 0)) {}

    /// Returns a number in the range, rounded to six places to keep files short.
    double between(double low, double high) {
        return std::round(std::lerp(low, high, rng::uniform<double>(engine_)) * 1e6) / 1e6;
    }

    bool chance(double probability) { return rng::uniform<double>(engine_) < probability; }
    std::size_t below(std::size_t count) { return rng::below(engine_, static_cast<u32>(count)); }

    /// Returns a whole number in the range, which includes both ends.
    int whole(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

    template <class T>
    T one_of(std::initializer_list<T> items) {
        return std::data(items)[below(items.size())];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        rng::shuffle(engine_, items.data(), static_cast<u32>(items.size()));
    }

private:
    rng::Lcg engine_;
};

/// Returns the size and the settings of a random flame, with no xforms.
Genome empty_genome();

Affine random_affine(RandomChoices& random);
Palette random_palette(const Breeding& breeding, RandomChoices& random);

/// Returns the index of a layer that is drawn. With only one, it takes no random number.
std::size_t random_layer(const Genome& genome, RandomChoices& random);

/// Returns a kind of symmetry, which is never 0 or 1.
int random_symmetry(RandomChoices& random);

/// Returns a list of variations for each of `count` xforms.
std::vector<std::vector<VariationUse>> random_variations(std::size_t count, const Breeding& breeding,
                                                         RandomChoices& random);

/// Gives the xforms colours from end to end of the palette, in a random order.
void spread_colors(Genome& genome, RandomChoices& random);

}  // namespace flambeau::breeding

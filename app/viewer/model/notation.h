#pragma once

#include "genome/genome.h"

namespace flambeau::viewer {

/// How a program's editor shows a flame's numbers, so that its tutorials can be typed as they stand.
class Notation {
public:
    /// A number is shown as `factor` times its value, and `offset` more.
    struct Unit {
        double factor = 1, offset = 0;
        std::string_view label, help;  ///< These replace the parameter's own, unless they are empty.

        double shown(double value) const { return factor * value + offset; }
        double stored(double shown) const { return (shown - offset) / factor; }
    };

    /// `chosen` may be `automatic`, for the program of the genome's dialect.
    Notation(Dialect chosen, const Genome& genome)
        : program_(chosen != Dialect::automatic ? chosen : genome.dialect) {}

    /// Returns the affine whose coefficients are shown. Given that, it returns the stored one again.
    Affine numbers_of(const Affine& affine) const;

    /// The same for the affine that is drawn as a triangle, in a plane whose y goes up.
    Affine triangle_of(const Affine& affine) const;

    /// Returns the map between that plane and the flame's, which is its own inverse.
    Affine to_flame() const;

    Unit unit_of(std::string_view field, const Genome& genome) const;

    /// The scale and the gamma threshold may be shown as shares of other numbers. These are their factors.
    using Shares = std::array<double, 2>;
    Shares shares_of(const Genome& genome) const;

    /// Keeps what those two show after an edit of the other numbers.
    void keep_shares(const Shares& before, Genome& genome) const;

private:
    Dialect program_;
};

}  // namespace flambeau::viewer

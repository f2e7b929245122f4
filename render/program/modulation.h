// How a step's numbers follow a weighting field.
//
// A variation's constants come from its parameters on the host. So a table holds how they change at even
// steps of the field's value, and a point blends two of its rows.
#pragma once

#include "genome/variations/table.h"

namespace flambeau {

/// The most constants of a step that follows a field.
inline constexpr int most_modulated = 64;

/// The changes at one value of the field.
template <class Real>
class Modulation {
public:
    static constexpr int rows = 513;

    /// `constants` are those of a `Modulate` step.
    FLAMBEAU_INLINE Modulation(const Real* constants, Real field) {
        const auto [lowest, per_unit, count] =
            variations::take_from<3>(constants + variations::table_constants).all;
        const Real place = (field - lowest) * per_unit;
        const auto row = static_cast<int>(math::saturate(place / (rows - 2)) * (rows - 2));
        count_ = static_cast<int>(count);
        row_ = variations::table_at(constants) + row * (count_ + 2);
        share_ = place - Real(row);
    }

    /// Returns how many of the step's constants change.
    FLAMBEAU_INLINE int constants() const { return count_; }

    FLAMBEAU_INLINE Real weight(Real own) const { return own + change(0); }
    FLAMBEAU_INLINE Real z_factor(Real own) const { return own + change(1); }

    /// A table's address is among the constants that do not change, and must keep its bits.
    FLAMBEAU_INLINE Real constant(int index, Real own) const {
        return index < count_ ? own + change(index + 2) : own;
    }

private:
    FLAMBEAU_INLINE Real change(int column) const {
        const auto low = Real(row_[column]);
        return low + share_ * (Real(row_[column + count_ + 2]) - low);
    }

    const float* row_;
    int count_;
    Real share_;
};

}  // namespace flambeau

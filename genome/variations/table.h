// A variation that needs a table, such as the triangles of a mesh, declares
//
//     static void build(TableBuilder& builder);
//
// and defines it in a source beside its header, with table_builder.h. The table's address, on whichever
// processor runs the formula, is kept among the constants.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

class TableBuilder;

/// The constants that come before a builder's own, and begin with the table's address.
inline constexpr int table_constants = 4;

template <class Real>
FLAMBEAU_INLINE const float* table_at(const Real* constants) {
    struct Address {
        Real parts[sizeof(u64) / sizeof(Real)];
    };
    Address address{};
    FLAMBEAU_UNROLL
    for (u32 i = 0; i < sizeof(u64) / sizeof(Real); ++i) address.parts[i] = constants[i];
    return reinterpret_cast<const float*>(bit_cast<u64>(address));  // NOLINT(performance-no-int-to-ptr)
}

template <class Real, class Random>
FLAMBEAU_INLINE const float* table_of(const Input<Real, Random>& in) {
    return table_at(in.constants);
}

/// The first of the constants that the builder gave.
template <int Count, class Real, class Random>
FLAMBEAU_INLINE Values<Real, Count> take_built(const Input<Real, Random>& in) {
    return take_from<Count>(in.constants + table_constants);
}

}  // namespace flambeau::variations

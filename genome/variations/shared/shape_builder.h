// Makes the tables of shape_table.h, on the host.
#pragma once

#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "genome/variations/shared/shape_table.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations::shape_table {

/// Returns a count as an int, or throws if it is not from `least` to `most`.
inline int count_within(double value, int least, int most, std::string_view what) {
    if (value >= least && value <= most) return static_cast<int>(value);
    throw Error(std::string(what) + " must be from " + std::to_string(least) + " to " + std::to_string(most));
}

/// Makes the rows the table. The constants are their number and then the others given. No rows become one of
/// zeros, so that a formula can always read one.
template <class Row>
void set_rows(TableBuilder& builder, const std::vector<Row>& rows,
              std::initializer_list<double> constants = {}) {
    const std::size_t count = rows.empty() ? 1 : rows.size();
    builder.table.assign(count * (sizeof(Row) / sizeof(float)), 0);
    if (!rows.empty()) std::memcpy(builder.table.data(), rows.data(), rows.size() * sizeof(Row));
    builder.constants.assign(constants);
    builder.constants.insert(builder.constants.begin(), static_cast<double>(count));
}

inline float stored(double value) {
    return static_cast<float>(value);
}

inline Polygon polygon_row(Vec2<double> centre, double radius, int sides, double hole, double color) {
    const double spread = 13 / pow(static_cast<double>(sides), 1.3);
    return {as<float>(centre),
            stored(radius),
            stored(hole),
            static_cast<float>(sides),
            stored(usable_color(color)),
            stored(spread),
            stored(atan(spread / 2))};
}

}  // namespace flambeau::variations::shape_table

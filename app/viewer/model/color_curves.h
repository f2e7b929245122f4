// A flame's colour curves as points that can be edited. They are kept in Fractorium's attributes.
#pragma once

#include "genome/formats/curves.h"

namespace flambeau::viewer {

/// The points of the curve for all channels, and then of red's, green's and blue's. Each has two at least.
using CurveKnots = std::array<formats::Knots, 4>;

CurveKnots straight_knots();

/// Curves that no points gave, such as Apophysis's, get points that follow them to within a level or so.
CurveKnots knots_of(const Genome& genome);

/// Each curve's points are in order, and no two have one x.
void set_knots(Genome& genome, const CurveKnots& knots);

}  // namespace flambeau::viewer

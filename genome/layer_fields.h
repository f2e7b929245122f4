// The rows of the table of fields that belong to layers and to motion curves.
#pragma once

#include "genome/fields.h"

namespace flambeau {

/// Their paths begin with `layers.N.`.
Fields<LayerSettings> layer_fields();

/// They are among `flame_fields`.
Fields<Genome> timing_fields();

}  // namespace flambeau

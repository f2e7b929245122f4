// A few bytes of XML can stand for a large genome, so whatever keeps many counts their memory.
#pragma once

#include "genome/genome.h"

namespace flambeau {

/// Returns roughly how many bytes the genome takes.
u64 footprint_of(const Genome& genome);

/// Throws, saying `what` takes them, unless so many bytes leave room for the copies that are made of them.
void require_room_for(u64 bytes, std::string_view what);

}  // namespace flambeau

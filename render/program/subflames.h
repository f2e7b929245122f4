// Compiles the flames that variations carry. Each becomes a program of its own, with one instant.
#pragma once

#include "render/program/compile.h"
#include "render/program/staging.h"

namespace flambeau {

/// Stages a flame's xforms and final xforms alone. Its walkers carry z and their colour coordinate, and
/// get their paint from the palette only if it `reads_palette`.
Staging stage_subflame(Genome genome, bool reads_palette);

/// Gives the program's last step, which is that one, its inner game. Returns how many memories it takes.
template <class Real>
u32 append_subflame(const StagedStep& step, Program<Real>& program);

/// Throws if the program has subflames, and an instant's steps would have to share memories.
template <class Real>
void check_subflame_room(const Program<Real>& program, u32 memories);

}  // namespace flambeau

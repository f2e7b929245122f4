// Tubes round curves in space that the flame's expressions give. Each is built as a mesh.
#pragma once

#include "genome/variations/shared/mesh.h"

namespace flambeau::variations {

// A tube's last parameters. JWildfire neither subdivides a tube nor lays maps on it, so those do nothing.
#define FLAMBEAU_TUBE_PARAMETERS(scale)                                                                 \
    {"param_a", 1, real(0.5, 1.5)}, {"param_b", 1, real(0.5, 1.5)}, {"param_c", 1, real(0.5, 1.5)},     \
        {"param_d", 1, real(0.5, 1.5)}, {"param_e", 1, real(0.5, 1.5)}, {"param_f", 1, real(0.5, 1.5)}, \
        {"param_g", 1, real(0.5, 1.5)}, {"param_h", 1, real(0.5, 1.5)},                                 \
        {"scale_x", scale, real((scale) / 2, 2 * (scale))},                                             \
        {"scale_y", scale, real((scale) / 2, 2 * (scale))},                                             \
        {"scale_z", scale, real((scale) / 2, 2 * (scale))}, {"offset_x", 0, real(-1, 1)},               \
        {"offset_y", 0, real(-1, 1)}, {"offset_z", 0, real(-1, 1)},                                     \
        {"subdiv_level", 0, whole(0, 1), rounded(0, 6)},                                                \
        {"subdiv_smooth_passes", 12, whole(0, 24), rounded(0, 24)},                                     \
        {"subdiv_smooth_lambda", 0.42, real(0, 1)}, {"subdiv_smooth_mu", -0.45, real(-1, 0)},           \
        {"blend_colormap", 1, whole(0, 1), rounded(0, 1)}, {"displ_amount", 0.1, real(0, 0.5)},         \
        {"blend_displ_map", 1, whole(0, 1), rounded(0, 1)}, {                                           \
        "receive_only_shadows", 0, whole(0, 1), rounded(0, 1)                                           \
    }

/// Its letters begin at that place among its parameters.
template <int FirstLetter>
struct Tube : Variation {
    static constexpr int first_letter = FirstLetter;
    static constexpr int letter_count = 8;
    static constexpr int draws = MeshView::draws;
    static constexpr u32 uses = uses_paint;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const Real* const rest = in.constants + table_constants + first_letter + letter_count;
        const auto [scale_x, scale_y, scale_z, x, y, z] = take_from<6>(rest).all;
        constexpr int receive_only_shadows = 13;
        return draw_mesh<Real>(
            in, {{scale_x, scale_y, scale_z}, {x, y, z}, false, 0, false, rest[receive_only_shadows] != 0});
    }
};

struct StrangeAttractor3D : Tube<9> {
    static constexpr const char* name = "sattractor3D";
    static constexpr About about{"Draws a tube along the path whose velocity is formulas of x, y and z.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"presetId", -1, whole(-2, -1), rounded()},
                                               {"steps", 1, whole(1, 3), truncated()},
                                               {"radius", 0.005, real(0.005, 0.05)},
                                               {"stepTime", 0.05, real(0.02, 0.06)},
                                               {"facets", 3, whole(3, 6), truncated()},
                                               {"start_x", 0.1, real(-1, 1)},
                                               {"start_y", 1, real(-1, 1)},
                                               {"start_z", 1, real(-1, 1)},
                                               {"warmup", 1000, whole(0, 2000), truncated()},
                                               FLAMBEAU_TUBE_PARAMETERS(1.0)};
    // The default is Thomas's cyclically symmetric attractor, at a quarter of its size.
    static constexpr Resource resources[] = {{"xformula", "sin(4 * y) - 0.7 * x"},
                                             {"yformula", "sin(4 * z) - 0.7 * y"},
                                             {"zformula", "sin(4 * x) - 0.7 * z"},
                                             {"presetId_reference"}};

    static void build(TableBuilder& builder);
};

struct Knots3D : Tube<4> {
    static constexpr const char* name = "knots3D";
    static constexpr About about{"Draws a tube along the loop whose x, y and z are formulas of the angle t.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"presetId", -1, whole(-2, -1), rounded()},
                                               {"steps", 1500, whole(500, 2000), truncated()},
                                               {"radius", 2, real(1, 8)},
                                               {"facets", 4, whole(3, 10), truncated()},
                                               FLAMBEAU_TUBE_PARAMETERS(0.02)};
    static constexpr Resource resources[] = {{"xformula", "16 * (sin(t) + 2 * sin(2 * t))"},
                                             {"yformula", "16 * (cos(t) - 2 * cos(2 * t))"},
                                             {"zformula", "-16 * sin(3 * t)"},
                                             {"presetId_reference"}};

    static void build(TableBuilder& builder);
};

#undef FLAMBEAU_TUBE_PARAMETERS

}  // namespace flambeau::variations

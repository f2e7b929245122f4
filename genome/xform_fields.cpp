// The fields of an xform's 3D affines, its colouring and its weighting field.
#include "genome/field_rows.h"

namespace flambeau {
namespace {

using namespace rows;

constexpr Field<Xform> further_xform_rows[] = {
    number("yzCoefs", XFORM(depth_affines.yz, affine_parts), if_changed, any, linear,
           {"YZ affine", "The map of y and z before the variations.", real(-1, 1)}),
    number("zxCoefs", XFORM(depth_affines.zx, affine_parts), if_changed, any, linear,
           {"ZX affine", "The map of x and z before the variations.", real(-1, 1)}),
    number("yzPost", XFORM(depth_posts.yz, affine_parts), if_changed, any, linear,
           {"YZ post affine", "The map of y and z after the variations.", real(-1, 1)}),
    number("zxPost", XFORM(depth_posts.zx, affine_parts), if_changed, any, linear,
           {"ZX post affine", "The map of x and z after the variations.", real(-1, 1)}),

    choice("color_type", XFORM(color_type), if_changed, {"Colour type", "How the xform colours a point."}),
    number("targetcolor", XFORM(target_color, rgb_parts), if_changed, any, linear,
           {"Target colour", "The colour that the colour type `target` draws points towards."}),
    number("mod_gamma", XFORM(gamma.value), if_changed, any, linear,
           {"Gamma", "The change of gamma that the xform draws points towards.", real(-1, 1)}),
    number(
        "mod_gamma_speed", XFORM(gamma.symmetry), if_changed, any, linear,
        {"Gamma speed", "At 1 a point keeps its own, and at -1 it takes the xform's at once.", real(-1, 1)}),
    number("mod_contrast", XFORM(contrast.value), if_changed, any, linear,
           {"Contrast", "The change of contrast that the xform draws points towards.", real(-1, 1)}),
    number("mod_contrast_speed", XFORM(contrast.symmetry), if_changed, any, linear,
           {"Contrast speed", "At 1 a point keeps its own, and at -1 it takes the xform's at once.",
            real(-1, 1)}),
    number("mod_saturation", XFORM(saturation.value), if_changed, any, linear,
           {"Saturation", "The change of saturation that the xform draws points towards.", real(-1, 1)}),
    number("mod_saturation_speed", XFORM(saturation.symmetry), if_changed, any, linear,
           {"Saturation speed", "At 1 a point keeps its own, and at -1 it takes the xform's at once.",
            real(-1, 1)}),
    number("mod_hue", XFORM(hue.value), if_changed, any, linear,
           {"Hue", "The change of hue that the xform draws points towards.", real(-1, 1)}),
    number("mod_hue_speed", XFORM(hue.symmetry), if_changed, any, linear,
           {"Hue speed", "At 1 a point keeps its own, and at -1 it takes the xform's at once.", real(-1, 1)}),
    number("material", XFORM(material.value), if_changed, any, linear,
           {"Material", "The material of a solid that the xform draws points towards.", real(0, 4)}),
    number("material_speed", XFORM(material.symmetry), if_changed, any, linear,
           {"Material speed", "At 1 a point keeps its own, and at -1 it takes the xform's at once.",
            real(-1, 1)}),

    choice("wfield_type", XFORM(field.kind), if_changed,
           {"Weighting field", "The noise by which the xform's numbers vary from point to point."}),
    choice("wfield_input", XFORM(field.input), if_changed,
           {"Field input", "Whether the noise is read after or before the affine."}),
    number("wfield_var_amount_intensity", XFORM(field.weight_intensity), if_changed, any, linear,
           {"Weights", "How much the noise changes the variations' weights."}),
    number("wfield_color_intensity", XFORM(field.color_intensity), if_changed, any, linear,
           {"Colour", "How much the noise changes the colour coordinate."}),
    number("wfield_jitter_intensity", XFORM(field.jitter), if_changed, any, linear,
           {"Jitter", "How far the noise moves the xform's result."}),
    number("wfield_var_param1_intensity", XFORM(field.targets[0].intensity), if_changed, any, linear,
           {"Parameter 1", "How much the noise changes a named parameter."}),
    number("wfield_var_param2_intensity", XFORM(field.targets[1].intensity), if_changed, any, linear,
           {"Parameter 2", "How much the noise changes a named parameter."}),
    number("wfield_var_param3_intensity", XFORM(field.targets[2].intensity), if_changed, any, linear,
           {"Parameter 3", "How much the noise changes a named parameter."}),
    number("wfield_noise_seed", XFORM(field.seed), if_changed, {-2147483648.0, 2147483647}, step,
           {"Seed", "Chooses the pattern of the noise.", whole(0, 10000)}),
    number("wfield_noise_frequency", XFORM(field.frequency), if_changed, any, linear,
           {"Frequency", "More makes the noise finer.", real(0.5, 4)}),
    choice("wfield_fract_noise_fract_type", XFORM(field.octave_sum), if_changed,
           {"Octave sum", "How the octaves of a fractal noise are summed."}),
    number("wfield_fract_noise_octaves", XFORM(field.octaves), if_changed, {0, max_octaves}, linear,
           {"Octaves", "The number of ever finer copies in a fractal noise.", whole(1, 5)}),
    number("wfield_fract_noise_gain", XFORM(field.gain), if_changed, any, linear,
           {"Gain", "The strength of an octave, against the one before."}),
    number("wfield_fract_noise_lacunarity", XFORM(field.lacunarity), if_changed, any, linear,
           {"Lacunarity", "The frequency of an octave, against the one before.", real(1, 3)}),
    choice("wfield_cell_noise_return_type", XFORM(field.cell_result), if_changed,
           {"Cell result", "What cellular noise gives."}),
    choice("wfield_cell_noise_dist_function", XFORM(field.cell_metric), if_changed,
           {"Cell distance", "How cellular noise measures distance."}),
};

}  // namespace

Fields<Xform> further_xform_fields() {
    return further_xform_rows;
}

}  // namespace flambeau

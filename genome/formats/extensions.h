// What we add to flam3's XML, under names that flam3 passes over. See docs/files.md.
#pragma once

#include <array>
#include <string_view>

namespace flambeau::formats::extension {

inline constexpr int version = 4;
inline constexpr const char* version_attribute = "flambeau";

/// A field's name after this prefix overrules whatever the dialect makes of the other attributes.
inline constexpr std::string_view prefix = "flambeau_";
inline constexpr const char* dialect = "flambeau_dialect";
inline constexpr const char* curves = "flambeau_curves";
inline constexpr const char* motion_curves = "flambeau_motion_curves";
inline constexpr std::array since_version_2{"flambeau_guards", "flambeau_bilateral_share",
                                            "flambeau_blur_curve_share", "flambeau_logscale_k2_share"};
inline constexpr std::array since_version_4{
    "flambeau_easing",       "flambeau_camera_interpolation", "flambeau_loop_turns", "flambeau_loop_frames",
    "flambeau_morph_frames", "flambeau_first_frame",          "flambeau_frame_rate"};

inline constexpr const char* variations = "flambeau_variations";
inline constexpr const char* palette = "flambeau_palette";
inline constexpr const char* final_xform = "flambeau_finalxform";
inline constexpr const char* background_xform = "flambeau_bgxform";
inline constexpr const char* layer = "flambeau_layer";

/// What followed the prefix in version 1. Any name that is in none of these lists needs version 3.
inline constexpr std::string_view in_version_1 =
    "dialect curves variations palette finalxform layer time size center scale zoom rotate supersample "
    "filter "
    "filter_shape quality passes background brightness gamma gamma_threshold vibrancy highlight_power "
    "estimator_radius estimator_minimum estimator_curve palette_mode interpolation interpolation_type "
    "palette_interpolation hsv_rgb_palette_blend temporal_samples temporal_filter_type temporal_filter_width "
    "temporal_filter_exp bilateral_radius bilateral_color bilateral_density bilateral_power "
    "bilateral_gradient "
    "cam_zpos cam_pitch cam_yaw cam_bank cam_pos_x cam_pos_y cam_pos_z cam_perspective cam_dof cam_dof_scale "
    "blur_curve cam_focus cam_lens filter_style filter_alpha_radius antialias_amount antialias_radius "
    "log_gain "
    "contrast logscale_k2 low_density_brightness palette_level white_level balancing_red balancing_green "
    "balancing_blue fg_opacity saturation palette_span fuse sub_batch_size opacity_rule strays weight color "
    "color_speed animate opacity var_color";

}  // namespace flambeau::formats::extension

#include "genome/formats/dialect.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/parse.h"
#include "genome/formats/curves.h"
#include "genome/formats/extensions.h"
#include "genome/formats/jwildfire_develop.h"
#include "genome/formats/values.h"
#include "genome/solid_fields.h"

namespace flambeau::formats {
namespace {

constexpr double degree = std::numbers::pi / 180;

struct AttributeNames {
    std::string_view field;
    std::array<std::string_view, 4> in;  // flam3, Apophysis, Fractorium, JWildfire.
};

// A field that is not here has its own name in every dialect, unless it is saved as an extension.
constexpr std::string_view same = "=";
constexpr auto names = std::to_array<AttributeNames>({
    {"zoom", {same, same, "zoom cam_zoom", ""}},
    {"supersample",
     {"supersample oversample", "oversample supersample", "supersample oversample", "oversample"}},
    {"interpolation_type",
     {"interpolation_type interpolation_space", same, "interpolation_type interpolation_space", same}},
    {"filter_shape", {same, "", same, ""}},
    {"passes", {same, "", "", ""}},
    {"highlight_power", {same, "", same, ""}},
    {"estimator_radius", {same, "", same, ""}},
    {"estimator_minimum", {same, "", same, ""}},
    {"estimator_curve", {same, "", same, ""}},
    {"palette_mode", {same, "", same, ""}},
    {"cam_zpos", {same, same, same, ""}},
    {"cam_pitch", {same, same, same, same}},
    {"cam_yaw", {same, same, same, same}},
    {"cam_perspective",
     {"cam_perspective cam_persp", same, "cam_persp cam_perspective", "cam_persp cam_perspective"}},
    {"cam_dof", {same, same, same, same}},
    {"blur_curve", {same, "", same, ""}},
    {"logscale_k2", {same, "", same, ""}},
    {"fuse", {"", "", same, ""}},
    {"sub_batch_size", {"", "", same, ""}},
    {"cam_bank", {"", "", "", "cam_roll"}},
    {"cam_focus", {"", "", "", "cam_zpos"}},
    {"cam_pos_x", {"", "", "", same}},
    {"cam_pos_y", {"", "", "", same}},
    {"cam_pos_z", {"", "", "", same}},
    {"cam_dof_scale", {"", "", "", same}},
    {"antialias_amount", {"", "", "", same}},
    {"antialias_radius", {"", "", "", same}},
    {"filter_sharpness", {"", "", "", same}},
    {"filter_low_density", {"", "", "", same}},
    {"background_type", {"", "", "", same}},
    {"background_ul", {"", "", "", same}},
    {"background_ur", {"", "", "", same}},
    {"background_ll", {"", "", "", same}},
    {"background_lr", {"", "", "", same}},
    {"background_cc", {"", "", "", same}},
    {"bg_transparency", {"", "", "", same}},
    {"contrast", {"", "", "", same}},
    {"low_density_brightness", {"", "", "", same}},
    {"white_level", {"", "", "", same}},
    {"balancing_red", {"", "", "", same}},
    {"balancing_green", {"", "", "", same}},
    {"balancing_blue", {"", "", "", same}},
    {"fg_opacity", {"", "", "", same}},
    {"saturation", {"", "", "", same}},
});

// The attribute is taken out of the extras, since saving writes what it became.
std::optional<double> take_number(Extras& extras, std::string_view name) {
    const Attribute attribute = attribute_in(extras, name);
    const std::optional<double> number =
        attribute.is_blank() ? std::nullopt : std::optional(attribute.number());
    std::erase_if(extras.attributes,
                  [&](const auto& extra) { return equals_ignoring_case(extra.first, name); });
    return number;
}

void interpret_jwildfire(Genome& genome) {
    Extras& extras = genome.extras;
    genome.camera.scale *= take_number(extras, "cam_zoom").value_or(1);
    roll_about_origin(genome.camera, 1);
    genome.log_density.contrast *= genome.supersample;
    interpret_jwildfire_developing(genome);
    if (attribute_in(extras, "smooth_gradient").word() == "1") genome.palette_mode = PaletteMode::linear;
}

void interpret_apophysis(Genome& genome) {
    if (const auto angle = take_number(genome.extras, "angle")) genome.camera.rotate = -*angle / degree;
    if (const auto distance = take_number(genome.extras, "cam_dist");
        distance && genome.camera.projection.perspective == 0)
        genome.camera.projection.perspective = *distance != 0 ? 1 / *distance : 0;
    genome.curves = bezier_curves(genome.extras);
}

// `flame` is an element, or a genome's extras.
template <class Attributes>
ReadingRules rules_for(const Attributes& flame, Dialect dialect) {
    const auto is_set = [&](std::string_view name) {
        return parse_number<double>(attribute_in(flame, name).value) == 1;
    };
    return {dialect, dialect == Dialect::flam3, is_set("new_linear"),
            is_set("new_linear") || is_set("preserve_z")};
}

}  // namespace

ReadingRules ReadingRules::of(const Genome& genome) {
    return rules_for(genome.extras, genome.dialect);
}

ReadingRules ReadingRules::of(pugi::xml_node flame, Dialect wanted) {
    ReadingRules rules = rules_for(flame, wanted);
    if (wanted != Dialect::automatic) return rules;
    rules.dialect = detect_dialect(flame);
    if (const Attribute named = attribute_in(flame, extension::dialect); !named.is_blank()) {
        const std::optional<Dialect> dialect = named.choice<Dialect>();
        if (!dialect || dialect == Dialect::automatic) named.reject("there is no such dialect");
        return of(flame, *dialect);
    }
    return rules;
}

Dialect detect_dialect(pugi::xml_node flame) {
    const auto has = [&](std::string_view name) { return !attribute_in(flame, name).is_blank(); };
    const std::string version = attribute_in(flame, "version").word();
    // Fractorium's users put Apophysis's name there to paste a flame into it.
    if (version.starts_with("ember") || version.starts_with("fractorium") || has("sub_batch_size"))
        return Dialect::fractorium;
    if (version.starts_with("apophysis")) return Dialect::apophysis;
    if (version.starts_with("jwildfire") || has("cam_zoom") || has("white_level")) return Dialect::jwildfire;
    return Dialect::flam3;
}

Genome defaults_of(Dialect dialect) {
    Genome genome;
    genome.dialect = dialect;
    if (dialect == Dialect::flam3) return genome;
    genome.game.strays = Strays::lost;
    genome.game.guards = Guards::zero;
    genome.quality = 100;
    if (dialect == Dialect::fractorium) {
        genome.camera.size = {1920, 1080};
        genome.camera.scale = 240;
        genome.game.opacity = OpacityRule::weight;
        genome.filter.style = FilterStyle::plain;
        genome.log_density.gain = 1;
        genome.tone.highlight_power = 1;
        genome.tone.white_level = 256;
        genome.palette_mode = PaletteMode::linear;
        genome.palette_span = PaletteSpan::ends;
        return genome;
    }
    genome.game.opacity = OpacityRule::chance;
    genome.estimator.radius = 0;
    if (dialect == Dialect::apophysis) {
        genome.filter.style = FilterStyle::wide;
        genome.log_density.gain *= 2.3 / std::numbers::ln10;
        genome.tone.gamma_threshold = 0;
        genome.palette_span = PaletteSpan::nearest;
        return genome;
    }
    // Its points live for good, so their way to the attractor does not show.
    genome.game.fuse = 100;
    genome.game.strays = Strays::stalled;
    genome.game.chance_bits = 10;
    genome.camera.projection.lens = Lens::one_sided;
    genome.filter = {0.75, FilterShape::mitchell_smooth, FilterStyle::round, 0, 0.25, 0.5};
    genome.game.oversamples = true;
    genome.game.rolls_blurs = true;
    genome.tone.compositing.levels = LevelRule::rounded;
    genome.log_density = {.gain = 2 / std::numbers::ln10, .glow = 0.24};
    genome.tone.palette_level = 200.0 * 255 / 256;
    genome.tone.white_level = 220;
    genome.palette_span = PaletteSpan::inner;
    return genome;
}

std::string_view attributes_of(const Field<Genome>& field, const ReadingRules& rules) {
    if (field.saved == Saved::as_extension) return {};
    if (rules.is_strict && find_field(camera_fields(), field.name) != nullptr) return {};
    if (rules.is_strict && find_field(solid_fields(), field.name) != nullptr) return {};
    const auto* const found = std::ranges::find(names, field.name, &AttributeNames::field);
    if (found == names.end()) return field.name;
    if (rules.is_strict && field.saved != Saved::always) return {};
    const std::string_view own = found->in.at(static_cast<std::size_t>(rules.dialect) - 1);
    return own == same ? field.name : own;
}

void interpret(Genome& genome, const ReadingRules& rules) {
    if (rules.is_strict) return;
    if (rules.dialect == Dialect::jwildfire) {
        interpret_jwildfire(genome);
    } else if (rules.dialect == Dialect::apophysis) {
        interpret_apophysis(genome);
    } else {
        // Apophysis's straight curves would bend as splines.
        const bool has_splines = rules.dialect == Dialect::fractorium ||
                                 !attribute_in(genome.extras, "overall_curve").is_blank() ||
                                 !bezier_curves(genome.extras).empty();
        if (has_splines) genome.curves = spline_curves(genome.extras);
    }
    if (rules.dialect != Dialect::fractorium) return;
    genome.camera.zoom = std::max(genome.camera.zoom, 0.0);
    Estimator& estimator = genome.estimator;
    if (estimator.radius > 0 && estimator.curve <= 0) estimator.curve = 0.5;
    if (estimator.radius > 0 && estimator.radius < estimator.minimum)
        estimator.radius = estimator.minimum + 1;
}

void roll_about_origin(Camera& camera, double direction) {
    if (camera.projection.is_flat() || camera.rotate == 0) return;
    const Vec2<double> turn = variations::from_polar(1.0, -direction * camera.rotate * degree);
    for (double* const xy : {camera.center.data(), camera.projection.offset.data(),
                             camera.projection.focus_point.place.data()}) {
        const Vec2<double> turned = variations::product({xy[0], xy[1]}, turn);
        xy[0] = turned.x;
        xy[1] = turned.y;
    }
}

void uninterpret(Genome& genome) {
    if (genome.dialect != Dialect::jwildfire) return;
    roll_about_origin(genome.camera, -1);
    genome.log_density.contrast /= genome.supersample;
}

}  // namespace flambeau::formats

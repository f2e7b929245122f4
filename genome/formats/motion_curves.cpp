#include "genome/formats/motion_curves.h"

#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "base/join.h"
#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"
#include "genome/formats/attribute_writer.h"
#include "genome/formats/extensions.h"
#include "genome/formats/values.h"
#include "genome/formats/xml_tree.h"

namespace flambeau::formats {
namespace {

constexpr std::size_t max_parents = 64;
constexpr std::string_view enabled_mark = "_enabled";

// JWildfire names a curve after a member of its own, and not after the attribute that holds the value.
struct Member {
    std::string_view name, attribute;
    double factor = 1;
    std::size_t component = 0;
};

constexpr double to_radians = std::numbers::pi / 180;

constexpr auto flame_members = std::to_array<Member>({
    {"centreX", "center"},
    {"centreY", "center", 1, 1},
    {"camPitch", "cam_pitch", to_radians},
    {"camYaw", "cam_yaw", to_radians},
    {"camBank", "cam_roll", to_radians},
    {"camPerspective", "cam_persp"},
    {"camRoll", "rotate"},
    {"camPosX", "cam_pos_x"},
    {"camPosY", "cam_pos_y"},
    {"camPosZ", "cam_pos_z"},
    {"camZ", "cam_zpos"},
    {"focusX", "cam_xfocus"},
    {"focusY", "cam_yfocus"},
    {"focusZ", "cam_zfocus"},
    {"dimishZ", "cam_zdimish"},
    {"dimZDistance", "cam_zdimdist"},
    {"camDOF", "cam_dof"},
    {"camDOFScale", "cam_dof_scale"},
    {"camDOFAngle", "cam_dof_rotate"},
    {"camDOFFade", "cam_dof_fade"},
    {"camDOFParam1", "cam_dof_param1"},
    {"camDOFParam2", "cam_dof_param2"},
    {"camDOFParam3", "cam_dof_param3"},
    {"camDOFParam4", "cam_dof_param4"},
    {"camDOFParam5", "cam_dof_param5"},
    {"camDOFParam6", "cam_dof_param6"},
    {"camDOFExponent", "cam_dof_exponent"},
    {"camDOFArea", "cam_dof_area"},
    {"foregroundOpacity", "fg_opacity"},
    {"gamma", "gamma"},
    {"gammaThreshold", "gamma_threshold"},
    {"whiteLevel", "white_level"},
    {"brightness", "brightness"},
    {"saturation", "saturation"},
    {"vibrancy", "vibrancy"},
    {"lowDensityBrightness", "low_density_brightness"},
    {"balanceRed", "balancing_red"},
    {"balanceGreen", "balancing_green"},
    {"balanceBlue", "balancing_blue"},
    {"postSymmetryOrder", "post_symmetry_order"},
    {"postSymmetryCentreX", "post_symmetry_centre_x"},
    {"postSymmetryCentreY", "post_symmetry_centre_y"},
    {"postSymmetryDistance", "post_symmetry_distance"},
    {"postSymmetryRotation", "post_symmetry_rotation"},
});

constexpr auto xform_members = std::to_array<Member>({
    {"color", "color"},
    {"material", "material"},
    {"materialSpeed", "material_speed"},
    {"weightingFieldColorIntensity", "wfield_color_intensity"},
    {"weightingFieldVarAmountIntensity", "wfield_var_amount_intensity"},
    {"weightingFieldVarParam1Intensity", "wfield_var_param1_intensity"},
    {"weightingFieldVarParam2Intensity", "wfield_var_param2_intensity"},
    {"weightingFieldVarParam3Intensity", "wfield_var_param3_intensity"},
    {"weightingFieldJitterIntensity", "wfield_jitter_intensity"},
    {"weightingFieldColorMapXSize", "wfield_cmap_xsize"},
    {"weightingFieldColorMapYSize", "wfield_cmap_ysize"},
    {"weightingFieldColorMapXCentre", "wfield_cmap_xcentre"},
    {"weightingFieldColorMapYCentre", "wfield_cmap_ycentre"},
    {"weightingFieldNoiseSeed", "wfield_noise_seed"},
    {"weightingFieldNoiseFrequency", "wfield_noise_frequency"},
    {"weightingFieldFractalNoiseOctaves", "wfield_fract_noise_octaves"},
    {"weightingFieldFractalNoiseGain", "wfield_fract_noise_gain"},
    {"weightingFieldFractalNoiseLacunarity", "wfield_fract_noise_lacunarity"},
});

constexpr auto affine_members = std::to_array<Member>({{"xy", "coefs"},
                                                       {"xyPost", "post"},
                                                       {"yz", "yzcoefs"},
                                                       {"yzPost", "yzpost"},
                                                       {"zx", "zxcoefs"},
                                                       {"zxPost", "zxpost"}});

const Field<Xform>* xform_field_of(std::string_view attribute) {
    const Fields<Xform> fields = xform_fields();
    const auto found = std::ranges::find_if(
        fields, [&](const Field<Xform>& field) { return equals_ignoring_case(field.name, attribute); });
    return found == fields.end() ? nullptr : &*found;
}

const Field<Genome>* flame_field_of(std::string_view attribute) {
    const Fields<Genome> fields = flame_fields();
    const auto found = std::ranges::find_if(fields, [&](const Field<Genome>& field) {
        return std::ranges::count(split(attributes_of(field, {Dialect::jwildfire})), attribute) != 0;
    });
    return found == fields.end() ? nullptr : &*found;
}

template <class Owner>
void add_name(const Member& member, const Field<Owner>* field, CurveNames& names) {
    if (field == nullptr) return;
    std::string path(field->name);
    if (!field->components.empty()) path.append(".").append(field->components[member.component].name);
    names.push_back({fmt::format("{}Curve", member.name), std::move(path), member.factor});
}

void add_affine_names(const Member& member, CurveNames& names) {
    const Field<Xform>* const field = xform_field_of(member.attribute);
    if (field == nullptr) return;
    for (std::size_t i = 0; i < field->count(); ++i)
        add_name({fmt::format("{}Coeff{}{}", member.name, i / 2, i % 2), {}, 1, i}, field, names);
    names.push_back({fmt::format("{}RotateCurve", member.name), fmt::format("{}.rotation", field->name), -1});
    names.push_back({fmt::format("{}ScaleCurve", member.name), fmt::format("{}.factor", field->name)});
}

void add_variation_names(const VariationUse& use, const std::string& path, CurveNames& names) {
    const std::vector<std::string>* const spelled = use.spelling.names.get();
    const std::string stem(spelled != nullptr ? spelled->front() : use.info->spelling);
    names.push_back({stem + "_amountCurve", path});
    for (std::size_t i = 0; i < use.parameters.size(); ++i) {
        const std::string own =
            fmt::format("{}.{}", path, variation_parameter_spec(*use.info, i).control.label);
        if (spelled != nullptr && !spelled->at(i + 1).empty()) names.push_back({spelled->at(i + 1), own});
        for (const std::string_view name : split(use.info->parameters[i].short_names))
            names.push_back({fmt::format("{}_{}", stem, name), own});
    }
}

// Tells whether the end of an attribute's name, after a curve's stem, is one of a curve's.
bool is_curve_part(std::string_view part) {
    static const std::set<std::string_view> parts{"enabled",       "view_xmin",    "view_xmax", "view_ymin",
                                                  "view_ymax",     "selected_idx", "locked",    "point_count",
                                                  "interpolation", "parent_curve"};
    return parts.contains(part) ||
           ((part.starts_with('x') || part.starts_with('y')) && parse_number<std::size_t>(part.substr(1)));
}

void sort_keys(MotionCurve& curve) {
    for (const CurveKey& key : curve.keys) check_range("a curve's frame", key.frame, {});
    std::ranges::stable_sort(curve.keys, {}, &CurveKey::frame);
}

class CurveReader {
public:
    explicit CurveReader(const Extras& extras) {
        for (const auto& [name, value] : extras.attributes)
            attributes_.emplace(key_of(name), Attribute(name, value));
    }

    // A curve's parents are added to it, whether they are switched on or not.
    void read(const CurveName& name, MotionCurves& curves) {
        std::string stem = key_of(name.stem);
        for (std::size_t depth = 0; !stem.empty(); ++depth) {
            const Attribute parent = part(stem, "parent_curve");
            if (depth > max_parents)
                parent.reject(fmt::format("a curve has at most {} parents", max_parents));
            MotionCurve curve = curve_at(stem);
            curve.path = name.path;
            curve.is_jwildfires = is_camera_path(name.path);
            for (CurveKey& key : curve.keys)
                key.value = key.value * name.factor + (depth == 0 ? name.offset : 0);
            if (!name.path.empty()) curves.push_back(std::move(curve));
            stems_.insert(std::exchange(stem, key_of(parent.value)) + '_');
        }
    }

    bool has_read(std::string_view attribute) const {
        const std::string key = key_of(attribute);
        // A part's name has one underscore or none.
        const std::size_t last = key.rfind('_');
        if (last == std::string::npos || last == 0) return false;
        return std::ranges::any_of(std::array{last, key.rfind('_', last - 1)}, [&](std::size_t end) {
            return stems_.contains(key.substr(0, end + 1)) &&
                   is_curve_part(std::string_view(key).substr(end + 1));
        });
    }

private:
    Attribute part(const std::string& stem, std::string_view name) const {
        const auto found = attributes_.find(fmt::format("{}_{}", stem, name));
        return found == attributes_.end() ? Attribute(name, "") : found->second;
    }

    double number(const std::string& stem, std::string_view name) const {
        const Attribute attribute = part(stem, name);
        return attribute.is_blank() ? 0 : attribute.number();
    }

    MotionCurve curve_at(const std::string& stem) {
        MotionCurve curve{{}, {}, Easing::spline};
        if (const Attribute kind = part(stem, "interpolation"); !kind.is_blank()) {
            const std::optional<Easing> easing = kind.choice<Easing>();
            if (!easing || !has_jwildfires_shape({{}, {}, *easing}))
                kind.reject("expected SPLINE, BEZIER or LINEAR");
            curve.easing = *easing;
        }
        // A few bytes could otherwise ask for many keys, since one that is left out is zero.
        const Attribute count = part(stem, "point_count");
        const int points = count.is_blank() ? 0 : count.integer();
        keys_ += static_cast<std::size_t>(std::max(points, 0));
        if (points < 0 || keys_ > attributes_.size()) count.reject("the curve has not so many points");
        for (int i = 0; i < points; ++i)
            curve.keys.push_back({number(stem, fmt::format("x{}", i)), number(stem, fmt::format("y{}", i))});
        sort_keys(curve);
        return curve;
    }

    std::map<std::string, Attribute> attributes_;
    std::set<std::string> stems_;  // Those that were read, each with its underscore.
    std::size_t keys_ = 0;
};

bool is_enabled(const std::pair<std::string, std::string>& attribute) {
    return attribute.first.ends_with(enabled_mark) && equals_ignoring_case(attribute.second, "true");
}

void write_curve(pugi::xml_node node, const std::string& stem, const MotionCurve& curve, double factor,
                 double offset) {
    const auto set = [&](std::string_view part, const auto& value) {
        add_attribute(node, fmt::format("{}_{}", stem, part), value);
    };
    std::vector<CurveKey> keys = curve.keys;
    for (CurveKey& key : keys) key.value = (key.value - offset) / factor;
    const auto [first, last] = std::ranges::minmax(keys, {}, &CurveKey::frame);
    const auto [lowest, highest] = std::ranges::minmax(keys, {}, &CurveKey::value);
    set("enabled", "true");
    // These give JWildfire's curve editor a view of all the keys.
    set("view_xmin", std::lround(first.frame) - 10);
    set("view_xmax", std::lround(last.frame) + 10);
    set("view_ymin", std::floor(lowest.value - 0.1));
    set("view_ymax", std::ceil(highest.value + 0.1));
    const char* const spline = curve.easing == Easing::spline ? "SPLINE" : "BEZIER";
    set("interpolation", curve.easing == Easing::linear ? "LINEAR" : spline);
    set("selected_idx", 0);
    set("locked", "false");
    set("point_count", keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        set(fmt::format("x{}", i), std::lround(keys[i].frame));
        set(fmt::format("y{}", i), keys[i].value);
    }
}

bool has_whole_frames(const MotionCurve& curve) {
    return !curve.keys.empty() && std::ranges::all_of(curve.keys, [](const CurveKey& key) {
        return key.frame == std::floor(key.frame);
    });
}

}  // namespace

CurveNames flame_curve_names(const Genome& genome, double zoom) {
    // The contrast is stored for a bin, and JWildfire's is for a pixel.
    CurveNames names{{"pixelsPerUnitCurve", "scale", zoom},
                     {"camZoomCurve", "scale.factor", 1 / zoom},
                     {"contrastCurve", "contrast", static_cast<double>(genome.supersample)}};
    for (const Member& member : flame_members) add_name(member, flame_field_of(member.attribute), names);
    // A light's curves have the names of their attributes.
    for (const Field<Genome>& field : flame_fields()) {
        if (field.name.starts_with("sld_render_light_a"))
            names.push_back({std::string(field.name), std::string(field.name)});
    }
    return names;
}

CurveNames palette_curve_names() {
    return {{"palette_modShiftCurve", "palette.shift"}};
}

CurveNames layer_curve_names() {
    return {{"weightCurve", "weight"}, {"densityCurve", "density"}, palette_curve_names()[0]};
}

CurveNames xform_curve_names(const Xform& xform, XformList list) {
    const bool is_final = list == XformList::final;
    // JWildfire decides by the stored opacity whether it looks at the opacity at all.
    const bool fades = list == XformList::regular && xform.opacity != 0 && xform.opacity != 1;
    CurveNames names{{"weightCurve", is_final ? "" : "weight"},
                     {"opacityCurve", fades ? "opacity" : ""},
                     {"colorSymmetryCurve", "color_speed", -0.5, 0.5}};
    for (const Member& member : xform_members) add_name(member, xform_field_of(member.attribute), names);
    for (const Member& member : affine_members) add_affine_names(member, names);
    const std::vector<std::string> paths = variation_paths(xform);
    for (std::size_t i = 0; i < paths.size(); ++i) add_variation_names(xform.variations[i], paths[i], names);
    return names;
}

bool has_enabled_curve(const Extras& extras) {
    return std::ranges::any_of(extras.attributes, is_enabled);
}

MotionCurves take_curves(Extras& extras, const CurveNames& names) {
    std::map<std::string, const CurveName*> unread;
    for (const CurveName& name : names) unread.emplace(key_of(name.stem).append(enabled_mark), &name);
    CurveReader reader(extras);
    MotionCurves curves;
    for (const auto& attribute : extras.attributes) {
        if (!is_enabled(attribute)) continue;
        if (const auto found = unread.extract(key_of(attribute.first))) reader.read(*found.mapped(), curves);
    }
    std::erase_if(extras.attributes, [&](const auto& attribute) { return reader.has_read(attribute.first); });
    return curves;
}

void write_curves(pugi::xml_node node, const MotionCurves& curves, const CurveNames& names) {
    std::map<std::string, std::vector<std::string>> stems;  // Those that were written, by their paths.
    for (const MotionCurve& curve : curves) {
        const auto name = std::ranges::find(names, curve.path, &CurveName::path);
        std::vector<std::string>& written = stems[curve.path];
        if (name == names.end() || !has_whole_frames(curve) || written.size() > max_parents) continue;
        const bool is_parent = !written.empty();
        std::string stem = is_parent ? fmt::format("parent{}Curve", &curve - curves.data()) : name->stem;
        if (is_parent) add_attribute(node, written.back() + "_parent_curve", stem);
        write_curve(node, written.emplace_back(std::move(stem)), curve, name->factor,
                    is_parent ? 0 : name->offset);
    }
}

std::optional<MotionCurves> take_listed_curves(pugi::xml_node node) {
    const pugi::xml_attribute listed = node.attribute(extension::motion_curves);
    if (!listed) return std::nullopt;
    MotionCurves curves;
    for (const std::string_view text : split(listed.value(), ";", max_flame_curves + 1)) {
        if (trimmed(text).empty()) continue;
        MotionCurve& curve = curves.emplace_back(parse_curve(text));
        sort_keys(curve);
        // Version 3 had no other curves of the camera than JWildfire's.
        if (node.attribute(extension::version_attribute).as_int() == 3 && is_camera_path(curve.path))
            curve.is_jwildfires = true;
        check_keys(curve);
    }
    node.remove_attribute(listed);
    return curves;
}

bool lists_curves_of_version_4(pugi::xml_node node) {
    return std::ranges::any_of(split(node.attribute(extension::motion_curves).value(), ";"),
                               [](std::string_view text) {
                                   const MotionCurve curve = parse_curve(text);
                                   return is_camera_path(curve.path) || !has_jwildfires_shape(curve);
                               });
}

void list_curves(pugi::xml_node node, const MotionCurves& curves) {
    std::vector<std::string> texts(curves.size());
    std::ranges::transform(curves, texts.begin(), curve_text);
    add_attribute(node, extension::motion_curves, join(texts, "; "));
}

}  // namespace flambeau::formats

#include "genome/solid_fields.h"

#include <deque>
#include <utility>

#include "genome/field_rows.h"

namespace flambeau {
namespace {

using namespace rows;

constexpr Range solid_switch{0, 1};
constexpr Range solid_factor{-1e6, 1e6};

// The names are JWildfire's, with its spelling.
constexpr Field<Genome> solid_rows[] = {
    number("sld_render_enabled", FLAME(solid.is_on), if_changed, solid_switch, step,
           {"Solid", "Draws the nearest samples as a lit surface.", whole(0, 1), Section::solid,
            Widget::checkbox}),
    number("sld_render_ao_enabled", FLAME(solid.occlusion.is_on), if_changed, solid_switch, step,
           {"Occlusion", "Whether a solid's hollows get less ambient light.", whole(0, 1), Section::occlusion,
            Widget::checkbox}),
    number("sld_render_ao_intensity", FLAME(solid.occlusion.intensity), if_changed, any, linear,
           {"Occlusion intensity", "More makes hollows darker, up to 4.", real(0, 2), Section::occlusion}),
    number("sld_render_ao_search_radius", FLAME(solid.occlusion.search_radius), if_changed, any, linear,
           {"Occlusion radius", "How far occlusion looks, in 500ths of the diagonal.", real(1, 20),
            Section::occlusion}),
    number("sld_render_ao_blur_radius", FLAME(solid.occlusion.blur_radius), if_changed, any, linear,
           {"Occlusion blur", "How far occlusion is blurred, in 500ths of the diagonal.", real(0.25, 5),
            Section::occlusion}),
    number("sld_render_ao_radius_samples", FLAME(solid.occlusion.radius_samples), if_changed, solid_factor,
           linear,
           {"Occlusion steps", "The steps that occlusion takes in each direction.", whole(1, 16),
            Section::occlusion}),
    number("sld_render_ao_azimuth_samples", FLAME(solid.occlusion.azimuth_samples), if_changed, solid_factor,
           linear,
           {"Occlusion directions", "The directions in which occlusion looks.", whole(1, 16),
            Section::occlusion}),
    number("sld_render_ao_falloff", FLAME(solid.occlusion.falloff), if_changed, any, linear,
           {"Occlusion falloff", "More makes distant parts occlude less.", real(0, 4), Section::occlusion}),
    number("sld_render_ao_affect_diffuse", FLAME(solid.occlusion.diffuse_share), if_changed, solid_factor,
           linear,
           {.label = "Diffuse occlusion",
            .help = "How much occlusion dims diffuse light.",
            .section = Section::occlusion}),
    choice("sld_render_shadow_type", FLAME(solid.shadows.kind), if_changed,
           {.label = "Shadows",
            .help = "Whether a solid's lights cast no shadows, hard ones or soft ones.",
            .section = Section::shadows}),
    number("sld_render_shadow_smooth_radius", FLAME(solid.shadows.smooth_radius), if_changed, any, linear,
           {"Shadow softness", "The radius of soft shadows, in steps of 0.6% of the diagonal.", real(0, 4),
            Section::shadows}),
    number("sld_render_shadowmap_size", FLAME(solid.shadows.map_size), if_changed, {0, 32768}, step,
           {"Shadow map", "The cells along a side of each light's shadow map.", whole(512, 8192),
            Section::shadows}),
    number("sld_render_shadowmap_bias", FLAME(solid.shadows.bias), if_changed, solid_factor, linear,
           {"Shadow bias", "How far behind another a point must be to lie in its shadow.", real(0, 0.1),
            Section::shadows}),
    choice("post_bokeh_filter_kernel", FLAME(solid.bokeh.shape), if_changed,
           {.label = "Bokeh kernel",
            .help = "The profile of the discs into which a solid's depth of field spreads.",
            .section = Section::glints}),
    number("post_bokeh_intensity", FLAME(solid.bokeh.intensity), if_changed, solid_factor, linear,
           {"Glints", "The share of a solid's blurred pixels that glint.", real(0, 0.05), Section::glints}),
    number("post_bokeh_brightness", FLAME(solid.bokeh.brightness), if_changed, solid_factor, linear,
           {"Glint brightness", "Scales the light of glints.", real(0, 4), Section::glints}),
    number("post_bokeh_activation", FLAME(solid.bokeh.activation), if_changed, solid_factor, linear,
           {.label = "Glint threshold",
            .help = "Pixels that are darker than this never glint.",
            .section = Section::glints}),
    number("sld_render_material_count", FLAME(solid.material_count), if_changed, {0, max_materials}, step,
           {"Materials", "The number of a solid's materials.", whole(1, max_materials), Section::solid}),
    number("sld_render_ligtht_count", FLAME(solid.light_count), if_changed, {0, max_lights}, step,
           {"Lights", "The number of a solid's lights.", whole(1, max_lights), Section::solid}),
};

template <std::size_t I>
constexpr Field<Genome> material_rows[] = {
    number("sld_render_material_diffuse", FLAME(solid.materials[I].diffuse), if_changed, solid_factor, linear,
           {.label = "Diffuse",
            .help = "How much of each light the material scatters.",
            .section = Section::material}),
    number("sld_render_material_ambient", FLAME(solid.materials[I].ambient), if_changed, solid_factor, linear,
           {.label = "Ambient",
            .help = "How much of its own colour the material shows.",
            .section = Section::material}),
    number("sld_render_material_phong", FLAME(solid.materials[I].specular), if_changed, solid_factor, linear,
           {.label = "Specular",
            .help = "The strength of the material's highlights.",
            .section = Section::material}),
    number("sld_render_material_phong_size", FLAME(solid.materials[I].shininess), if_changed, solid_factor,
           linear, {"Shininess", "More makes the highlights smaller.", real(1, 100), Section::material}),
    number("sld_render_material_phong_red", FLAME(solid.materials[I].specular_color[0]), if_changed,
           solid_factor, linear,
           {.label = "Specular red", .help = "The red of the highlights.", .section = Section::material}),
    number("sld_render_material_phong_green", FLAME(solid.materials[I].specular_color[1]), if_changed,
           solid_factor, linear,
           {.label = "Specular green", .help = "The green of the highlights.", .section = Section::material}),
    number("sld_render_material_phong_blue", FLAME(solid.materials[I].specular_color[2]), if_changed,
           solid_factor, linear,
           {.label = "Specular blue", .help = "The blue of the highlights.", .section = Section::material}),
    choice("sld_render_material_light_diif_func", FLAME(solid.materials[I].response), if_changed,
           {.label = "Response",
            .help = "How light falls off with its angle to the surface.",
            .section = Section::material}),
    number("sld_render_material_refl_map_intensity", FLAME(solid.materials[I].reflection), if_changed,
           solid_factor, linear,
           {.label = "Reflection",
            .help = "The diffuse light of a blend with another material.",
            .section = Section::material}),
};

template <std::size_t I>
constexpr Field<Genome> light_rows[] = {
    number("sld_render_light_altitude", FLAME(solid.lights[I].altitude), if_changed, any, degrees,
           {"Altitude", "Turns the light about the x axis, in degrees.", real(-180, 180), Section::light}),
    number("sld_render_light_azimuth", FLAME(solid.lights[I].azimuth), if_changed, any, degrees,
           {"Azimuth", "Turns the light about the y axis, in degrees.", real(-180, 180), Section::light}),
    number("sld_render_light_intensity", FLAME(solid.lights[I].intensity), if_changed, solid_factor, linear,
           {.label = "Intensity", .help = "The light's strength.", .section = Section::light}),
    number("sld_render_light_red", FLAME(solid.lights[I].color[0]), if_changed, solid_factor, linear,
           {.label = "Red", .help = "The light's red.", .section = Section::light}),
    number("sld_render_light_green", FLAME(solid.lights[I].color[1]), if_changed, solid_factor, linear,
           {.label = "Green", .help = "The light's green.", .section = Section::light}),
    number("sld_render_light_blue", FLAME(solid.lights[I].color[2]), if_changed, solid_factor, linear,
           {.label = "Blue", .help = "The light's blue.", .section = Section::light}),
    number(
        "sld_render_light_shadows", FLAME(solid.lights[I].casts_shadows), if_changed, solid_switch, step,
        {"Casts shadows", "Whether the light casts shadows.", whole(0, 1), Section::light, Widget::checkbox}),
    number("sld_render_light_shadow_intensity", FLAME(solid.lights[I].shadow_intensity), if_changed, any,
           linear,
           {.label = "Shadow intensity",
            .help = "How much of the light its shadows take away.",
            .section = Section::light}),
};

class SolidRows {
public:
    SolidRows() : all_(std::begin(solid_rows), std::end(solid_rows)) {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            (append(material_rows<I>, I), ...);
        }(std::make_index_sequence<max_materials>());
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            (append(light_rows<I>, I), ...);
        }(std::make_index_sequence<max_lights>());
    }

    Fields<Genome> all() const { return all_; }

private:
    void append(Fields<Genome> group, std::size_t index) {
        for (Field<Genome> field : group) {
            field.name = names_.emplace_back(std::string(field.name) + std::to_string(index));
            all_.push_back(field);
        }
    }

    std::vector<Field<Genome>> all_;
    std::deque<std::string> names_;
};

}  // namespace

Fields<Genome> solid_fields() {
    static const SolidRows table;
    return table.all();
}

bool is_in_use(const Solid& solid, std::string_view field) {
    static_assert(max_lights <= 10 && max_materials <= 10);
    if (!solid.is_on || !field.starts_with("sld_render_")) return false;
    const int index = field.back() - '0';
    if (index < 0 || index > 9) return true;
    return index < (field.starts_with("sld_render_light_") ? solid.light_count : solid.material_count);
}

}  // namespace flambeau

#include "genome/formats/solid_reader.h"

#include <algorithm>

#include "genome/formats/values.h"

namespace flambeau::formats {

Solid solid_defaults(pugi::xml_node flame) {
    Solid solid;
    if (attribute_in(flame, "sld_render_enabled").word() != "1") return solid;
    const auto counted = [&](std::string_view name, int most) {
        const Attribute count = attribute_in(flame, name);
        return count.is_blank() ? 0 : std::clamp(count.integer(), 0, most);
    };
    std::fill_n(solid.lights.begin(), counted("sld_render_ligtht_count", max_lights),
                DistantLight{.color = {}});
    std::fill_n(solid.materials.begin(), counted("sld_render_material_count", max_materials),
                Material{.diffuse = 0.5, .ambient = 1, .specular = 1, .specular_color = {}});
    return solid;
}

std::vector<std::string> unsupported_solid_features(const Genome& genome) {
    const Solid& solid = genome.solid;
    std::vector<std::string> found;
    for (int i = 0; solid.is_on && i < std::min(solid.material_count, max_materials); ++i) {
        std::string name = "sld_render_material_refl_map_filename" + std::to_string(i);
        if (solid.materials.at(i).reflection > 0 && !attribute_in(genome.extras, name).is_blank())
            found.push_back(std::move(name));
    }
    if (solid.is_on && genome.filter.post_blur.radius > 0) found.emplace_back("post_blur_radius of a solid");
    return found;
}

}  // namespace flambeau::formats

// The light that leaves a point of a solid, by JWildfire's form of Phong's model.
#pragma once

#include "render/solid/surface.h"

namespace flambeau::solid {

inline constexpr int most_lights = most_shadow_maps;
inline constexpr int most_materials = 8;

/// A light as the back ends use it.
struct LightCode {
    Point direction;  ///< The way that it shines, in the flame's space.
    Point color;
    float intensity;
    int map;            ///< Its shadow map, or -1.
    float shadow_left;  ///< The share of it that reaches its shadows.
};

/// A material as the back ends use it.
struct MaterialCode {
    float diffuse, ambient, specular, shininess;
    Point specular_color;
    Point response;  ///< The factors of 1, of a cosine and of its square.
    float blended_diffuse;

    FLAMBEAU_INLINE float response_to(float cosine) const {
        return response.x + cosine * (response.y + cosine * response.z);
    }
};

/// What developing takes from the tone.
struct Exposure {
    Point balance;
    float alpha_power;  ///< The tone map raises coverage to this power.
    float share;        ///< This histogram's share of the picture.
};

struct Lighting {
    LightCode lights[most_lights];
    MaterialCode materials[most_materials];
    int light_count, material_count;
    float occlusion_intensity, diffuse_occlusion;
    Exposure exposure;

    /// Returns the point's colour and its coverage. `reaching` is the share of each light that gets to it.
    FLAMBEAU_INLINE Light light_of(Point color, u32 number, Point normal, float occlusion,
                                   const float (&reaching)[most_lights]) const {
        float mean_reaching = light_count == 0 ? 1 : 0;
        for (int i = 0; i < light_count; ++i) mean_reaching += reaching[i] / static_cast<float>(light_count);
        const auto share_of = [&](int i) { return lights[i].map >= 0 ? reaching[i] : mean_reaching; };
        if (number == no_material || material_count == 0) {
            float shown = 0;
            for (int i = 0; i < light_count; ++i) shown += share_of(i);
            // The point is black, and covers as much of the background as its shadows take.
            return {0, 0, 0, shown < 1 ? math::pow(1 - shown, 1 / exposure.alpha_power) : 0};
        }
        const MaterialCode material = material_of(number);
        const float dimming = occlusion * occlusion_intensity;
        const float diffuse = math::max(material.diffuse - dimming * diffuse_occlusion, 0.0F);
        const Point& balance = exposure.balance;
        const Point ambient = math::max(material.ambient - dimming, 0.0F) *
                              Point{color.x * balance.x, color.y * balance.y, color.z * balance.z};
        Point sum = mean_reaching * ambient;
        for (int i = 0; i < light_count; ++i) {
            const LightCode& source = lights[i];
            const float strength = share_of(i) * source.intensity;
            const float cosine = variations::dot(source.direction, normal);
            if (cosine > 1e-8F)
                sum = sum +
                      strength * diffuse * material.response_to(cosine) * (source.color + 1.0F / 3 * ambient);
            // Highlights are those that an eye on the flame's z axis would see, wherever the camera is.
            const float mirrored = 2 * cosine * normal.z - source.direction.z;
            const float response = material.response_to(mirrored);
            if (material.specular > 0 && mirrored >= 0 && response > 0) {
                sum = sum + strength * material.specular * math::pow(response, material.shininess) *
                                material.specular_color;
            }
        }
        return {sum.x, sum.y, sum.z, 1};
    }

private:
    // A number between two materials blends them, and the first follows the last.
    FLAMBEAU_INLINE MaterialCode material_of(u32 number) const {
        const auto whole = static_cast<int>(number / material_steps);
        if (whole >= material_count) return materials[material_count - 1];
        const float share = static_cast<float>(number % material_steps) / material_steps;
        const MaterialCode& from = materials[whole];
        const MaterialCode& to = materials[(whole + 1) % material_count];
        if (share < 0.01F) return from;
        if (share > 0.99F) return to;
        const auto mixed = [&](auto a, auto b) { return a + share * (b - a); };
        const float diffuse = mixed(from.blended_diffuse, to.blended_diffuse);
        return {diffuse,
                mixed(from.ambient, to.ambient),
                mixed(from.specular, to.specular),
                mixed(from.shininess, to.shininess),
                mixed(from.specular_color, to.specular_color),
                mixed(from.response, to.response),
                diffuse};
    }
};

}  // namespace flambeau::solid

#include "genome/footprint.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/system.h"
#include "genome/layers.h"

namespace flambeau {
namespace {

u64 footprint_of(const Extras& extras) {
    u64 bytes = 0;
    for (const auto& [name, value] : extras.attributes)
        bytes += 2 * sizeof(std::string) + name.size() + value.size();
    for (const std::string& element : extras.elements) bytes += sizeof(std::string) + element.size();
    return bytes;
}

u64 footprint_of(const MotionCurves& curves) {
    u64 bytes = 0;
    for (const MotionCurve& curve : curves)
        bytes += sizeof curve + curve.path.size() + sizeof(CurveKey) * curve.keys.size();
    return bytes;
}

}  // namespace

u64 footprint_of(const Genome& genome) {
    u64 bytes = sizeof(Genome) + genome.name.size() + (genome.source.xml ? genome.source.xml->size() : 0) +
                footprint_of(genome.extras) + footprint_of(genome.motion_curves) +
                sizeof(Color) * genome.curves.size() + sizeof(Layer) * genome.more_layers.size();
    for_each_layer(genome, [&](const auto& layer, std::size_t /*index*/) {
        const LayerSettings& settings = settings_of(layer);
        bytes += settings.name.size() + footprint_of(settings.extras) + footprint_of(settings.motion_curves) +
                 sizeof(Color) * layer.palette.size();
    });
    for_each_xform(genome, [&](const Xform& xform) {
        bytes += sizeof(Xform) + sizeof(double) * xform.xaos.size() + footprint_of(xform.extras) +
                 footprint_of(xform.motion_curves);
        for (const VariationUse& use : xform.variations)
            bytes += sizeof use + sizeof(double) * use.parameters.size();
        for (const Motion& motion : xform.motions)
            bytes += sizeof motion + 2 * sizeof(MotionTerm) * motion.terms.size();
    });
    return bytes;
}

void require_room_for(u64 bytes, std::string_view what) {
    // The least needs no asking. With the most, a program's tables can still be indexed in 32 bits.
    constexpr u64 least = 32U << 20;
    constexpr u64 most = u64{16} << 30;
    if (bytes <= least) return;
    if (const u64 room = std::min(available_memory() / 8, most); bytes > room) {
        throw Error(fmt::format("not enough memory: {} take {} MB, and are limited to {} MB on this machine",
                                what, bytes >> 20, room >> 20));
    }
}

}  // namespace flambeau

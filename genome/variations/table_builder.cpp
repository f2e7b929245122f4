#include "genome/variations/table_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <mutex>

#include "base/error.h"
#include "genome/xform.h"

namespace flambeau::variations {
namespace {

// A table, and all that it was built from.
struct CachedTable {
    VariationUse use;
    std::vector<std::size_t> files;
    std::optional<Palette> palette;
    std::shared_ptr<const BuiltTable> built;

    bool suits(const VariationUse& other, std::span<const Color> other_palette) const {
        if (use.info != other.info || !has_parameters_of(other) || use.resources != other.resources)
            return false;
        // This reads the other's files, which equal names do not vouch for.
        const auto is_same_file = [&](std::size_t index) {
            const std::string& own = use.resources[index].file();
            const std::string& others = other.resources[index].file();
            return &own == &others || own == others;
        };
        return (!palette || std::ranges::equal(*palette, other_palette)) &&
               std::ranges::all_of(files, is_same_file);
    }

    bool has_parameters_of(const VariationUse& other) const {
        if (!built->shaping_parameters) return use.parameters == other.parameters;
        return std::ranges::all_of(*built->shaping_parameters, [&](std::size_t index) {
            const Limits& limited = use.info->parameters[index].limits;
            return limited(use.parameters[index]) == limited(other.parameters[index]);
        });
    }

    // The resources count too, since the entry keeps them in memory.
    std::size_t bytes() const {
        std::size_t sum = built->table.size() * sizeof(float);
        for (const ResourceValue& resource : use.resources) sum += resource.bytes().size();
        for (const std::size_t index : files) sum += use.resources[index].file().size();
        return sum;
    }
};

// A render compiles its flame several times, and an animation does for each instant.
class TableCache {
public:
    std::shared_ptr<const BuiltTable> find(const VariationUse& use, std::span<const Color> palette) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find_if(
            entries_, [&](const CachedTable& entry) { return entry.suits(use, palette); });
        if (found == entries_.end()) return nullptr;
        entries_.splice(entries_.begin(), entries_, found);
        return found->built;
    }

    void keep(CachedTable entry) {
        const std::scoped_lock lock(mutex_);
        bytes_ += entry.bytes();
        entries_.push_front(std::move(entry));
        for (; entries_.size() > most_entries || bytes_ > most_bytes; entries_.pop_back())
            bytes_ -= entries_.back().bytes();
    }

private:
    static constexpr std::size_t most_entries = 256;
    static constexpr std::size_t most_bytes = 2 * max_table_size * sizeof(float);

    std::mutex mutex_;
    std::list<CachedTable> entries_;  // The one that was used last comes first.
    std::size_t bytes_ = 0;
};

}  // namespace

std::vector<double> BuiltTable::constants_for(const VariationUse& use) const {
    if (!shaping_parameters) return constants;
    std::vector<double> all = use.info->limited(use.parameters.data());
    all.insert(all.end(), constants.begin(), constants.end());
    return all;
}

std::shared_ptr<const BuiltTable> built_table(const VariationUse& use, std::span<const Color> palette) try {
    static TableCache cache;
    if (auto known = cache.find(use, palette)) return known;
    const std::vector<double> parameters = use.info->limited(use.parameters.data());
    TableBuilder builder(parameters, use.resources, palette);
    use.info->build(builder);
    if (builder.table.size() > max_table_size)
        throw Error(fmt::format("its table is over the limit of {} numbers", max_table_size));
    CachedTable entry{use, builder.files_read(), std::nullopt, nullptr};
    if (builder.has_read_palette()) entry.palette.emplace(palette.begin(), palette.end());
    auto built = std::make_shared<const BuiltTable>(std::move(static_cast<BuiltTable&>(builder)));
    entry.built = built;
    cache.keep(std::move(entry));
    return built;
} catch (const Error& error) {
    throw Error(fmt::format("{}: {}", use.info->spelling, error.what()));
}

}  // namespace flambeau::variations

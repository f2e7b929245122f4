#include "genome/variations/table_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <mutex>

#include "base/error.h"
#include "genome/xform.h"

namespace flambeau::variations {
namespace {

// A render compiles its flame several times, and an animation does for each instant.
class TableCache {
public:
    std::shared_ptr<const BuiltTable> find(const VariationUse& use) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
            return entry.use.info == use.info && entry.use.parameters == use.parameters &&
                   entry.use.resources == use.resources;
        });
        if (found == entries_.end()) return nullptr;
        entries_.splice(entries_.begin(), entries_, found);
        return found->built;
    }

    void keep(const VariationUse& use, const std::shared_ptr<const BuiltTable>& built) {
        const std::scoped_lock lock(mutex_);
        entries_.push_front({use, built});
        floats_ += built->table.size();
        for (; entries_.size() > most_entries || floats_ > max_table_size; entries_.pop_back())
            floats_ -= entries_.back().built->table.size();
    }

private:
    static constexpr std::size_t most_entries = 256;

    struct Entry {
        VariationUse use;
        std::shared_ptr<const BuiltTable> built;
    };

    std::mutex mutex_;
    std::list<Entry> entries_;  // The one that was used last comes first.
    std::size_t floats_ = 0;
};

}  // namespace

std::shared_ptr<const BuiltTable> built_table(const VariationUse& use) try {
    static TableCache cache;
    if (auto known = cache.find(use)) return known;
    const std::vector<double> parameters = use.info->limited(use.parameters.data());
    TableBuilder builder(parameters, use.resources);
    use.info->build(builder);
    if (builder.table.size() > max_table_size)
        throw Error(fmt::format("its table is over the limit of {} numbers", max_table_size));
    auto built = std::make_shared<const BuiltTable>(std::move(static_cast<BuiltTable&>(builder)));
    cache.keep(use, built);
    return built;
} catch (const Error& error) {
    throw Error(fmt::format("{}: {}", use.info->spelling, error.what()));
}

}  // namespace flambeau::variations

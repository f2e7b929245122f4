// The selected xforms, and the edits of all of them at once. Numbers are those of `xform_at`.
#pragma once

#include <set>

#include "genome/layers.h"

namespace flambeau::viewer {

class XformSelection {
public:
    /// The current xform is the selected one whose numbers are shown.
    std::size_t current() const { return current_; }
    bool has(std::size_t number) const { return numbers_.contains(number); }
    std::vector<std::size_t> numbers() const { return {numbers_.begin(), numbers_.end()}; }

    void choose(std::size_t number) { choose(std::vector{number}); }

    /// The last becomes the current one. No numbers change nothing.
    void choose(const std::vector<std::size_t>& numbers);

    /// Selects the xform too, and makes it the current one.
    void add(std::size_t number);

    /// The only selected xform stays selected.
    void toggle(std::size_t number);

    /// Adds all the xforms from the current one to that one.
    void extend_to(std::size_t number);

    /// Drops the numbers that a flame of so many xforms lacks.
    void limit_to(std::size_t count);

private:
    std::size_t current_ = 0;
    std::set<std::size_t> numbers_{0};
};

/// An xform that can be pasted into any flame. Its xaos has an entry for each xform that was copied with it.
struct CopiedXform {
    Xform xform;
    XformList list;

    /// Whether it led to, and followed, any of the xforms that were not copied. Links survive by these.
    bool leads_out = true, follows_others = true;
};

/// The numbers, here and below, are in rising order.
std::vector<CopiedXform> copy_xforms(Genome genome, const std::vector<std::size_t>& numbers);

/// These two return the numbers of the new xforms.
std::vector<std::size_t> paste_xforms(Genome& genome, const std::vector<CopiedXform>& copied);
std::vector<std::size_t> duplicate_xforms(Genome& genome, const std::vector<std::size_t>& numbers);

void delete_xforms(Genome& genome, const std::vector<std::size_t>& numbers);

}  // namespace flambeau::viewer

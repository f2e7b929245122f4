#include "app/viewer/model/xform_selection.h"

#include <algorithm>

#include "app/viewer/model/edits.h"

namespace flambeau::viewer {

void XformSelection::choose(const std::vector<std::size_t>& numbers) {
    if (numbers.empty()) return;
    numbers_ = {numbers.begin(), numbers.end()};
    current_ = numbers.back();
}

void XformSelection::add(std::size_t number) {
    numbers_.insert(current_ = number);
}

void XformSelection::toggle(std::size_t number) {
    if (!has(number)) {
        add(number);
    } else if (numbers_.size() > 1) {
        numbers_.erase(number);
        if (current_ == number) current_ = *numbers_.begin();
    }
}

void XformSelection::extend_to(std::size_t number) {
    for (std::size_t i = std::min(current_, number); i <= std::max(current_, number); ++i) numbers_.insert(i);
}

void XformSelection::limit_to(std::size_t count) {
    numbers_.erase(numbers_.lower_bound(count), numbers_.end());
    add(std::min(current_, count - 1));
}

std::vector<CopiedXform> copy_xforms(Genome genome, const std::vector<std::size_t>& numbers) {
    std::vector<std::size_t> inside;
    std::vector<std::size_t> outside;
    for (std::size_t i = 0; i < genome.xforms.size(); ++i)
        (std::ranges::binary_search(numbers, i) ? inside : outside).push_back(i);
    std::vector<CopiedXform> copied;
    for (const std::size_t number : numbers) {
        const Xform& own = xform_at(genome, number);
        CopiedXform& copy = copied.emplace_back(CopiedXform{own, list_of(genome, number)});
        if (copy.list != XformList::regular) continue;
        copy.xform.xaos.clear();
        for (const std::size_t to : inside) copy.xform.xaos.push_back(own.xaos_to(to));
        renumber_xaos_curves(copy.xform.motion_curves, [&](std::size_t to) {
            const auto place = static_cast<std::size_t>(std::ranges::find(inside, to) - inside.begin());
            return place < inside.size() ? std::optional(place) : std::nullopt;
        });
        if (outside.empty()) continue;
        copy.leads_out = std::ranges::any_of(outside, [&](std::size_t to) { return own.xaos_to(to) != 0; });
        copy.follows_others = std::ranges::any_of(
            outside, [&](std::size_t from) { return genome.xforms[from].xaos_to(number) != 0; });
    }
    return copied;
}

std::vector<std::size_t> paste_xforms(Genome& genome, const std::vector<CopiedXform>& copied) {
    std::vector<std::size_t> numbers;
    for (const CopiedXform& copy : copied) {
        Xform xform = copy.xform;
        xform.xaos.clear();
        numbers.push_back(insert_xform(genome, copy.list, std::move(xform)));
    }
    const auto scale = [&](std::size_t from, std::size_t to, double factor) {
        if (factor != 1) set_xaos(genome, from, to, factor);
    };
    for (std::size_t i = 0; i < copied.size() && copied[i].list == XformList::regular; ++i) {
        MotionCurves& curves = genome.xforms[numbers[i]].motion_curves = copied[i].xform.motion_curves;
        renumber_xaos_curves(curves, [&](std::size_t place) { return numbers.at(place); });
        for (std::size_t other = 0; other < genome.xforms.size(); ++other) {
            const auto place = static_cast<std::size_t>(std::ranges::find(numbers, other) - numbers.begin());
            if (place < numbers.size()) {
                scale(numbers[i], other, copied[i].xform.xaos_to(place));
            } else {
                scale(numbers[i], other, copied[i].leads_out ? 1 : 0);
                scale(other, numbers[i], copied[i].follows_others ? 1 : 0);
            }
        }
    }
    return numbers;
}

std::vector<std::size_t> duplicate_xforms(Genome& genome, const std::vector<std::size_t>& numbers) {
    if (numbers.size() == 1) return {duplicate_xform(genome, numbers[0])};
    return paste_xforms(genome, copy_xforms(genome, numbers));
}

void delete_xforms(Genome& genome, const std::vector<std::size_t>& numbers) {
    for (std::size_t i = numbers.size(); i > 0; --i) delete_xform(genome, numbers[i - 1]);
}

}  // namespace flambeau::viewer

// What a style builds its flame with. A call's arguments are evaluated in no defined order, so the functions
// here take ranges and draw from them themselves. At most one argument of a call may draw a number.
#pragma once

#include "genome/breeding/chance.h"
#include "genome/breeding/styles.h"

namespace flambeau::breeding {

/// A number, or the two between which one is drawn.
struct Range {
    double low, high;

    constexpr Range(double value) : low(value), high(value) {}
    constexpr Range(double from, double to) : low(from), high(to) {}
};

inline constexpr Range any_angle{-180, 180};

/// A variation's parameter, by its name without the variation's.
struct NamedRange {
    std::string_view name;
    Range range;
};

class FlameDraft;

/// Changes one xform, which begins as the identity. Each of `scale`, `turn` and `move` follows those before
/// it.
class XformDraft {
public:
    XformDraft(FlameDraft& draft, std::vector<Xform>& list)
        : draft_(&draft), list_(&list), index_(list.size() - 1) {}

    /// Adds a variation.
    XformDraft& with(std::string_view variation, Range weight = 1,
                     std::initializer_list<NamedRange> parameters = {});

    /// Adds the variation that makes `order` turned copies round the origin.
    XformDraft& with_turns(int order);

    XformDraft& color(Range color, Range speed);

    /// Keeps its points out of the picture until another xform has moved them.
    XformDraft& hide();

    XformDraft& scale(Range factor);
    XformDraft& scale(Range x, Range y);
    XformDraft& turn(Range degrees);
    XformDraft& move(Range x, Range y);

    /// Makes the calls above change the post affine from now on.
    XformDraft& post();

    /// Scales the chance that `next` follows this xform.
    XformDraft& xaos(const XformDraft& next, double factor);

    Xform& xform() { return (*list_)[index_]; }

private:
    XformDraft& append(const Affine& map);

    FlameDraft* draft_;
    std::vector<Xform>* list_;
    std::size_t index_;
    bool is_post_ = false;
};

class FlameDraft : public RandomChoices {
public:
    using RandomChoices::RandomChoices;

    double draw(Range range) { return range.low == range.high ? range.low : between(range.low, range.high); }
    double sign() { return chance(0.5) ? 1 : -1; }

    XformDraft add(Range weight);
    XformDraft add_copy(XformDraft original);
    XformDraft add_final();

    /// Adds an xform that fills the unit disc, whatever point it is given, with one of several shadings.
    XformDraft add_orb(Range weight);

    /// Shows that much above and below the camera's centre. Otherwise the view is fitted.
    void show(Range radius) { framing.radius = draw(radius); }

    /// Fits the view about the origin, and then enlarges it.
    void fit_about_origin(Range magnification) { framing = {0, draw(magnification), true}; }

    /// Hides more of a point's first steps, which would show as a haze if one xform takes nearly all of them.
    void settle_slowly() { genome.game.fuse = 400; }

    Genome genome;
    Framing framing;
    Demands demands;
};

}  // namespace flambeau::breeding

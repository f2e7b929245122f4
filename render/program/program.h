// Genomes flattened to plain data, which both back ends interpret.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau {

/// flam3 picks xforms from a table of 2^14 entries, so their chances are multiples of 2^-14.
inline constexpr int pick_bits = 14;
inline constexpr u32 pick_grain = 1U << pick_bits;

inline constexpr u32 full_weight = 1U << 16;

/// What follows a step.
enum class Next : u8 {
    add,   ///< Another step on the same point, whose result is added.
    feed,  ///< Another step, on the sum so far. Pre and post steps are made so.
    stop,
};

/// One variation of an xform.
template <class Real>
struct alignas(16) Step {
    u32 variation;
    u32 next;  ///< A `Next`.
    u32 first_constant;
    Real weight;
};

/// What only flames beyond flam3's need to know of a step.
template <class Real>
struct StepDetail {
    Real z_factor;  ///< The step adds this times the point's z, besides its formula's result.
    u8 memory;      ///< Which of the program's `memories` is its own.
    u8 draws;
    Stage stage;
    bool is_entry;  ///< Whether it is the first regular step.
};

/// A step's constants are padded to a multiple of this, so that the GPU can load them four at once.
inline constexpr int constant_multiple = 4;

/// Steps of one instant beyond this many share their memories.
inline constexpr u32 most_memories = 64;

/// An xform as the back ends run it. Its members are aligned so that the GPU loads each in two instructions.
template <class Real>
struct XformCode {
    struct alignas(16) Before {
        AffineMap<Real> affine;
        u32 first_step;
        u32 weight;  ///< The weight of the samples that it plots, where `full_weight` is 1.
    };

    struct alignas(16) After {
        AffineMap<Real> post;
        Real color_kept, color_added;

        FLAMBEAU_INLINE Real recolored(Real color) const { return color_kept * color + color_added; }
    };

    Before before;
    After after;
    u16 share;    ///< Its share of `pick_grain`, leaving xaos aside.
    u16 group;    ///< Xforms of one shape have one group, and can run side by side in a warp.
    Real chance;  ///< The chance that a final xform is applied.
    Real direct_color;
    u16 shape;  ///< Its place among the program's `shapes`, or its `final_shapes`.
    bool has_post;
};

/// A palette entry. Each word holds two channels, in 256ths of a level.
struct alignas(16) Shade {
    u32 red_green, blue_alpha;
    /// The change for each 256th of the way to the next entry, modulo 2^32.
    u32 red_green_slope, blue_alpha_slope;

    friend bool operator==(const Shade&, const Shade&) = default;
};

/// A column of Walker's alias table.
struct alignas(4) Alias {
    u16 threshold, other;
};

/// The flame at one time. Its xforms are ordered by group, and its final xforms follow them.
template <class Real>
struct alignas(16) Instant {
    AffineMap<Real> camera;  ///< The map from the plane to bins.
    Real palette_scale;      ///< The factor from a colour coordinate to 256ths of an entry.
    u32 first_xform, xform_count, final_count, group_count;
    u32 first_shade;
    u32 shade_count;  ///< The last colour again, for a coordinate of 1, and an empty shade follow.
    u32 first_step, step_count, first_constant, constant_count;
    u32 first_alias;
    u32 column_bits;  ///< A row of the alias table has 2^column_bits columns.
    u32 has_xaos;     ///< With xaos, row 1 + i follows xform i. Row 0 is by weight alone.
};

template <class Real>
struct ProgramView {
    const Instant<Real>* instants;
    const XformCode<Real>* xforms;
    const Step<Real>* steps;
    const Real* constants;
    const Alias* aliases;
    const Shade* shades;
    const StepDetail<Real>* details;  ///< Each step has one detail.
};

}  // namespace flambeau

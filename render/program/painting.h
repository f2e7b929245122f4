// The steps that colour a walker whose colour is more than a place in the palette.
#pragma once

#include "genome/genome.h"
#include "render/program/staged.h"

namespace flambeau {

/// Returns by how much the colours of a flame of one layer must be divided to fit a sample.
double least_color_gain(const Genome& genome);

/// The painting of a flame of one layer. A flame that needs none gets no steps.
class Painting {
public:
    explicit Painting(const Genome& genome);

    /// Tells whether walkers carry paint, and are plotted with the `ColorCube`.
    bool is_needed() const { return is_needed_; }

    /// Returns the steps that come before the xform's variations.
    StagedSteps steps_before(const Xform& xform, bool is_final) const;

    /// Returns the steps that end the xform.
    StagedSteps steps_after(const Xform& xform) const;

    /// Returns the constants of `dimmed_rgb`.
    std::vector<double> dimming_constants(double scale) const;

    /// Returns the steps that give a sample its colour, divided by the gain. They come before the camera.
    StagedSteps plotting_steps(double gain) const;

private:
    const Genome& genome_;
    bool has_changes_, is_needed_;
    std::shared_ptr<const variations::BuiltTable> palette_;
};

}  // namespace flambeau

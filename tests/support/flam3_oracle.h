// flam3's library, which defines what the picture should be.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "genome/genome.h"
#include "render/image.h"

namespace flambeau::test {

class Flam3 {
public:
    explicit Flam3(std::string xml);
    Flam3(const Flam3&) = delete;
    Flam3& operator=(const Flam3&) = delete;
    ~Flam3();

    static std::vector<std::string> variation_names();

    Palette palette() const;

    /// Weight, colour, colour speed, opacity and affine of each xform.
    std::vector<Xform> xforms() const;

    /// The first xform's result, or NaN where flam3 calls it bad.
    Vec2<double> apply(Vec2<double> point);

    /// Row by row.
    std::vector<double> spatial_filter() const;

    /// Density estimation's kernels: for each, the weights at 0, 1, 2... bins along an axis.
    std::vector<std::vector<double>> blur_kernels() const;

    Image render(u32 seed, PixelFormat format = {}, bool early_clip = false) const;

    Image render_frame(u32 seed, double time) const;

    /// Of a file with several flames.
    Genome interpolated(double time) const;
    Genome looped(int flame, double phase) const;
    Genome morphed(int flame, double phase, double stagger) const;

private:
    Image draw(u32 seed, PixelFormat format, bool early_clip, double time) const;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace flambeau::test

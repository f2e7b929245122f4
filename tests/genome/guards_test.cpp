// Each program's guards against dividing by zero.
#include <fmt/format.h>

#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

template <class Real>
Vec2<Real> moved_by(std::string_view version, std::string_view attributes, Vec2<Real> point) {
    const Genome genome = genome_of(flame_xml(fmt::format(R"(version="{}" new_linear="1")", version),
                                              fmt::format(R"(<xform weight="1" {}/>)", attributes)));
    return moved<Real>(program_of<Real>(genome), {{{point, 0, {}}}}, {1})[0].position;
}

constexpr std::array successors{"EMBER", "JWildfire", "Apophysis"};

TEST(Guards, OnlyFlam3BoundsAPole) {
    EXPECT_NEAR(moved_by<double>("flam3", R"(spherical="1e-6")", {1e-6, 0}).x, 1 / 101.0, 1e-9);
    for (const char* const version : successors) {
        EXPECT_NEAR(moved_by<float>(version, R"(spherical="1e-6")", {1e-6F, 0}).x, 1, 1e-5) << version;
        EXPECT_NEAR(moved_by<double>(version, R"(spherical="1e-40")", {1e-40, 0}).x, 1, 1e-9) << version;
        EXPECT_NEAR(moved_by<double>(version, R"(ngon="1e-9" ngon_power="4")", {1e-3, 0}).x, 1, 1e-6)
            << version;
        EXPECT_NEAR(moved_by<double>(version, R"(butterfly="1e6")", {1e-6, 1e-6}).x, 1.30294 / std::sqrt(5),
                    1e-5)
            << version;
        EXPECT_NEAR(moved_by<double>(version, R"(rings2="1" rings2_val="0")", {0.5, 0}).x, 0.5, 1e-6)
            << version;
    }
    EXPECT_NEAR(moved_by<double>("JWildfire", R"(cross="1e-4")", {1e-4, 0}).x, 1, 1e-9);
}

TEST(Guards, ApophysisHasLargerOnesInTwoVariations) {
    EXPECT_NEAR(moved_by<double>("Apophysis", R"(cross="1e-3")", {1e-3, 0}).x, 0.5, 1e-9);
    EXPECT_NEAR(moved_by<double>("Apophysis", R"(spiral="1e-6")", {0, 1e-6}).x, 0.5, 1e-5);
}

TEST(Guards, TheOriginStaysWhereFlam3WouldReseedIt) {
    for (const char* const name :
         {"spherical", "horseshoe", "hyperbolic", "power", "rings", "rings2", "super_shape", "flower",
          "conic", "loonie", "scry", "diamond", "ngon", "cross", "butterfly"}) {
        const std::string attributes = fmt::format(R"({}="1")", name);
        for (const char* const version : successors) {
            EXPECT_LT(std::abs(moved_by<float>(version, attributes, {0, 0}).x), 1e-20)
                << version << ' ' << name;
            EXPECT_LT(std::abs(moved_by<double>(version, attributes, {0, 0}).y), 1e-20)
                << version << ' ' << name;
        }
    }
    EXPECT_TRUE(std::isnan(moved_by<double>("flam3", R"(diamond="1")", {0, 0}).x));
}

}  // namespace
}  // namespace flambeau::test

#include "base/files.h"
#include "genome/variations/shared/svg_renderer.h"
#include "tests/genome/media.h"

namespace flambeau::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using variations::render_svg;

std::string svg_of(const std::string& body) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="4" height="4">)" +
           body + "</svg>";
}

TEST(Svg, IsCentredAndColoured) {
    const Flame flame = read_media_flame(
        R"(svg_wf="1" svg_wf_antialias_radius="0")" +
        resource_attribute("svg_wf_svg", content_of(source_path("tests/fuzz/seeds/shapes.svg"))));
    ASSERT_EQ(flame.problem, "");
    double reach = 0;
    for (const auto& point : results_of(flame.genome, {}, 1024)) {
        reach = std::max(reach, std::abs(point.position.x));
        EXPECT_LE(std::abs(point.position.y), 0.25);
        EXPECT_NEAR(255 * point.color, point.position.x < 0 ? 64 : 192, 1e-3);
    }
    EXPECT_EQ(reach, 0.5);
}

TEST(Svg, ShowsAnEmbeddedPictureButNoFile) {
    const TemporaryFolder folder;
    const auto showing = [](const std::string& address) {
        return render_svg(svg_of(fmt::format(R"(<image width="4" height="4" xlink:href="{}"/>)", address)), 1)
            .pixels;
    };
    write_file(folder / "a.png", png_of(1, 1, {0xff0000ff}));
    for (const std::string start : {"", "file://"})
        EXPECT_THAT(showing(start + (folder / "a.png").string()), Each(ElementsAre(0, 0, 0, 0)));
    std::string escaped = "data:image/png,";
    for (const char byte : content_of(folder / "a.png"))
        escaped += fmt::format("%{:02X}", static_cast<u8>(byte));
    EXPECT_THAT(showing(escaped).at(5), ElementsAre(255, 0, 0, 255));
}

TEST(Svg, IsDrawnWithoutFilters) {
    const std::string body = R"svg(<filter id="f"><feFlood flood-color="blue"/></filter>
                                   <rect width="4" height="4" fill="red" style="filter:url(#f)"/>)svg";
    EXPECT_THAT(render_svg(svg_of(body), 1).pixels, Each(ElementsAre(255, 0, 0, 255)));
}

TEST(Svg, IsRefusedWithTheCause) {
    EXPECT_THAT(error_of([] { render_svg("<svg", 1); }), HasSubstr("cannot be drawn"));
    EXPECT_THAT(error_of([] { render_svg(svg_of(""), 1e4); }), HasSubstr("16 million pixels"));
    EXPECT_THAT(error_of([] { render_svg(std::string(5 << 20, ' '), 1); }), HasSubstr("limit of 4 MB"));
    EXPECT_EQ(read_media_flame(R"(svg_wf="1")").unsupported.size(), 1);
}

}  // namespace
}  // namespace flambeau::test

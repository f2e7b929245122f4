// Tutorials are followed in the real window: our own, and other programs' flames by their numbers.
#include <regex>

#include "base/join.h"
#include "base/parse.h"
#include "tests/app/viewer/pack_window.h"
#include "tests/support/tiff.h"

namespace flambeau::test {
namespace {

class Tutorial : public PackWindow {
protected:
    Tutorial() : PackWindow({1366, 768}) {}

    // The tutorial's pictures are made anew in the folder that this names.
    const char* const pictures = std::getenv("FLAMBEAU_SCREENSHOTS");

    void follow(const std::string& verb, const std::string& owner, const std::string& subject,
                const std::string& value) {
        if (verb == "press") {
            press(subject == "Enter"
                      ? "Return"
                      : std::regex_replace(lower_case(subject), std::regex("enter"), "Return"));
        } else if (verb == "type") {
            act("type " + subject);
        } else if (verb == "choose") {
            choose(value, subject);
        } else if (verb == "open") {
            click(subject + " tab");
        } else {
            const std::string control = std::regex_replace(owner, std::regex("'s "), "_") + subject;
            verb == "set" ? set(control, value) : click(control);
        }
    }

    // These type each number with the sign, the unit and the digits that the flame's own program shows.
    void type_affine(const Affine& a, Dialect dialect) {
        const double up = dialect == Dialect::apophysis ? -1 : 1;
        set("X1", fmt::format("{:g}\t{:g}\t{:g}\t{:g}\t{:g}\t{:g}", a.xx, up * a.xy, up * a.yx, a.yy, a.ox,
                              up * a.oy));
    }

    void type_xform(const Xform& xform, Dialect dialect) {
        const double speed = dialect == Dialect::fractorium ? xform.color_speed : 1 - 2 * xform.color_speed;
        set("Colour", fmt::format("{:g}\t{:g}\t{:g}", xform.color, speed, xform.opacity));
        if (xform.weight != 0) set("Weight", fmt::to_string(xform.weight));
        type_affine(xform.affine, dialect);
        if (xform.post != Affine{}) {
            click("Post");
            type_affine(xform.post, dialect);
            click("Affine");
        }
        for (const VariationUse& use : xform.variations) {
            act(fmt::format("key v type {}", use.info->spelling));
            press(&use == xform.variations.data() ? "shift+Return" : "Return");
            std::string numbers = fmt::to_string(use.weight);
            for (const double parameter : use.parameters) numbers += fmt::format("\t{}", parameter);
            set(fmt::format("weight of {}", use.info->spelling), numbers);
        }
    }

    void type_settings(const Genome& flame) {
        const bool is_apophysis = flame.dialect == Dialect::apophysis;
        const Camera& camera = flame.camera;
        const Tone& tone = flame.tone;
        click("Picture tab");
        if (is_apophysis) set("Scale, %", fmt::format("{:g}", 100 * camera.scale / camera.size[0]));
        if (!is_apophysis) set("Scale", fmt::to_string(camera.scale));
        set("Centre x", fmt::format("{}\t{}", camera.center[0], camera.center[1]));
        set("Rotation", fmt::format("{:.2f}", is_apophysis ? -camera.rotate : camera.rotate));
        set("Width", fmt::format("{}\t{}\t{}\t{}", camera.size[0], camera.size[1], flame.supersample,
                                 flame.filter.radius));
        if (flame.estimator.radius == 0) choose("Method", "None");
        click("Tone tab");
        set("Threshold", fmt::format("{:.3g}", tone.gamma_threshold / (is_apophysis ? tone.brightness : 1)));
        set("Brightness", fmt::format("{:.2f}\t{:.2f}", tone.brightness, tone.gamma));
    }

    void rebuild(const std::filesystem::path& path) {
        const Genome wanted = FlameFile::open(path).read(0).genome;
        click("File menu");
        choose("New blank flame as in", std::array{"", "flam3", "Apophysis", "Fractorium", "JWildfire"}.at(
                                            static_cast<std::size_t>(wanted.dialect)));
        for (const auto& [key, xforms] :
             {std::pair{"a", &wanted.xforms}, {"shift+a", &wanted.final_xforms}}) {
            for (const Xform& xform : *xforms) {
                if (&xform != wanted.xforms.data()) press(key);
                type_xform(xform, wanted.dialect);
            }
        }
        click("Xaos tab");
        for (std::size_t from = 0; from < wanted.xforms.size(); ++from) {
            const std::vector<double>& row = wanted.xforms[from].xaos;
            if (!row.empty()) set(fmt::format("xaos {} 0", from), join(row, "\t"));
        }
        type_settings(wanted);
        click("Colour tab");
        click("Import...");
        answer_with(path.string());
        const std::string name = "rebuilt-" + path.stem().string() + ".flame";
        press("ctrl+s");
        answer_with((folder / name).string());
        if (pictures != nullptr)
            copy_file(folder / name, std::filesystem::path(pictures) / name,
                      std::filesystem::copy_options::overwrite_existing);

        const auto draw = [](Genome genome, u64 seed) {
            genome.resize(genome.camera.size[0] / 5, genome.camera.size[1] / 5);
            genome.quality = 100;
            return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(genome);
        };
        EXPECT_TRUE(agrees(draw(saved(name), 3), draw(wanted, 1), draw(wanted, 2))) << path;
    }
};

TEST_F(Tutorial, OursIsReplayedFromItsText) {
    start(pictures != nullptr ? "--quality 300" : "--quality 5");
    const std::string page = content_of(source_path("docs/tutorial.md"));
    const std::regex instruction(
        R"((press|type|click|set|choose|open) (?:the )?([^*`.,]*)[*`]+([^*`]+)[*`]+(?: (?:to `|for \*\*)([^*`]+)[*`]+)?)",
        std::regex::icase);
    for (const std::string_view piece : split(page, "\n")) {
        const std::string line(piece);
        if (line.starts_with("![") && pictures != nullptr) {
            finished_picture();
            write_image(pictures / std::filesystem::path(line.substr(0, line.size() - 1)).filename(),
                        screenshot());
        }
        if (std::isdigit(line[0]) == 0) continue;
        EXPECT_EQ(std::regex_replace(line, instruction, "").find_first_of("*`"), std::string::npos) << line;
        for (std::sregex_iterator found(line.begin(), line.end(), instruction), end; found != end; ++found)
            follow(lower_case(found->str(1)), found->str(2), found->str(3), found->str(4));
    }
    wait_for_message("Exported");
    const Genome flame = saved("rosette.flame");
    ASSERT_EQ(flame.xforms.size(), 3U);
    EXPECT_EQ(flame.xforms[2].affine, (Affine{0, -0.8, 0.8, 0, 0.4, 0}));
    EXPECT_THAT(flame.final_xforms.at(0).variations.at(0).parameters, ElementsAre(3, 1.5));
    const Tiff print = read_tiff(folder / "rosette.tif");
    EXPECT_EQ(std::tuple(print.image.width, print.image.height, print.image.format.bits, print.dpi),
              std::tuple(1772, 1181, 16, 300.0F));

    // The manual's picture of the finished flame shows this one.
    press("Escape");
    const Image shown = finished_picture();
    const std::array<int, 4> area = state()["controls"]["picture"];
    const Image manual = read_image(source_path("docs/tutorial/rosette.jpg"), {});
    Image part{shown.width, shown.height, {}, {}};
    for (int y = 0; y < part.height; ++y)
        std::copy_n(&manual.bytes.at((area[1] + y) * manual.row_bytes() + 3 * area[0]), part.row_bytes(),
                    std::back_inserter(part.bytes));
    EXPECT_LT(distance(shown, part, 32), 10);
}

// `FLAMBEAU_REBUILD` can name more files, with colons between them.
TEST_F(Tutorial, AFlameOfEachProgramIsRebuiltFromTheNumbersThatItShows) {
    start("--quality 5");
    const std::string xforms =
        R"(<xform weight="2" color="0.2" symmetry="0.6" color_speed="0.2" linear="0.7" curl="0.2" curl_c1="0.3" curl_c2="0.1" coefs="0.8 0.5 -0.3 0.7 0.1 0.4" chaos="1 0.5"/>)"
        R"(<xform weight="1" color="0.9" symmetry="0" julian="0.5" julian_power="3" julian_dist="-1" coefs="1 0 0 1 0 0" post="1 0.2 0 1 0.3 -0.4"/>)"
        R"(<finalxform color="0" symmetry="1" color_speed="0" linear="1" coefs="1 0.3 0 1 0 0.2"/>)";
    for (const std::string version : {"Apophysis 7x", "EMBER"}) {
        write_file(
            folder / "theirs.flame",
            flame_xml(
                R"(size="600 400" scale="150" center="0.2 0.3" rotate="25" brightness="8" gamma="3" gamma_threshold="0.2" version=")" +
                    version + '"',
                xforms));
        rebuild(folder / "theirs.flame");
        std::filesystem::remove(folder / "rebuilt-theirs.flame");
        press("ctrl+w");
    }
    const char* const more = std::getenv("FLAMBEAU_REBUILD");
    for (const std::string_view path : split(more != nullptr ? more : "", ":")) rebuild(path);
}

}  // namespace
}  // namespace flambeau::test

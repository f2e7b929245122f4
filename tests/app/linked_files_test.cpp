#include "genome/linked_files.h"

#include "tests/app/shell.h"
#include "tests/genome/media.h"

namespace flambeau::test {
namespace {

class Linking : public Cli {
protected:
    Linking() {
        create_directories(folder / "art/maps");
        write_file(folder / "art/maps/red.png", plain_png(0xff0000ff));
        write_file(folder / "outside.png", plain_png(0x00ff00ff));
        name_picture("maps/red.png");
    }

    static std::string plain_png(u32 color) { return png_of(3, 3, std::vector<u32>(9, color)); }

    void name_picture(const std::string& name) const {
        write_file(folder / "art/a.flame",
                   "\n" + media_flame(R"(square="1" post_colormap_wf="1")" +
                                      resource_attribute("post_colormap_wf_image_filename", name)));
    }

    Flame read() const { return FlameFile::open(folder / "art/a.flame").read(0); }

    std::string problem_with(const std::string& name) const {
        name_picture(name);
        return read().problem;
    }
};

TEST_F(Linking, AllowsFilesInAndBelowTheFolder) {
    output_of("ln -s maps/red.png art/link.png");
    for (const std::string name : {"maps/red.png", "maps\\red.png", "../art/maps/red.png", "link.png"})
        EXPECT_EQ(problem_with(name), "") << name;
    EXPECT_EQ(problem_with(folder / "art/maps/red.png"), "");
    output_of("ln -s art other; cd art; flambeau info a.flame ../other/a.flame");
}

TEST_F(Linking, RefusesAnyOtherPathByName) {
    output_of("ln -s ../outside.png art/link.png; ln -s .. art/up; mkdir art2; cp outside.png art2");
    const std::vector<std::string> names{
        "../outside.png",  "maps/../../outside.png", "..\\outside.png", "link.png",
        "up/outside.png",  "../art2/outside.png",    "../none.png",     "C:\\maps\\red.png",
        "file:///red.png", folder / "outside.png"};
    for (const std::string& name : names)
        EXPECT_THAT(problem_with(name),
                    HasSubstr(fmt::format(R"("{}" is outside the flame's folder)", name)));
}

TEST_F(Linking, RefusesWhatIsMissingIrregularOrTooLarge) {
    output_of("mkfifo art/pipe; truncate -s 16M art/large; echo words >art/words");
    EXPECT_THAT(problem_with("none.png"), HasSubstr(R"("none.png" cannot be read)"));
    EXPECT_THAT(problem_with("pipe"), HasSubstr("not a regular file"));
    EXPECT_THAT(problem_with("maps"), HasSubstr("not a regular file"));
    EXPECT_THAT(problem_with("large"), HasSubstr("limit of 15 MB"));
    EXPECT_THAT(problem_with("words"), HasSubstr("words: the picture is not a PNG"));
    EXPECT_THAT(problem_with(std::string("maps/red.png\0x", 14)), HasSubstr("no valid name"));
}

TEST_F(Linking, AnErrorHasTheFlamesFileAndLineAndSavingStillWorks) {
    expect_failure("cd art; flambeau render - -o a.png <a.flame", 1,
                   R"(<stdin>:2: post_colormap_wf: the file "maps/red.png")");
    name_picture("../outside.png");
    for (const std::string command : {"render", "info"})
        expect_failure("flambeau " + command + " art/a.flame", 1,
                       R"(art/a.flame:2: post_colormap_wf: the file "../outside.png")");
    EXPECT_THAT(output_of("flambeau convert art/a.flame"),
                HasSubstr(resource_attribute("post_colormap_wf_image_filename", "../outside.png")));
}

TEST_F(Linking, AFlameKeepsTheContentThatItRead) {
    const Flame red = read();
    write_file(folder / "art/maps/red.png", plain_png(0x0000ffff));
    const Flame blue = read();
    EXPECT_NE(red.genome, blue.genome);
    EXPECT_NEAR(255 * results_of(blue.genome, {})[0].color, 192, 1e-9);
    EXPECT_NEAR(255 * results_of(red.genome, {})[0].color, 64, 1e-9);
    EXPECT_EQ(to_xml(red.genome), to_xml(blue.genome));
}

TEST_F(Linking, APictureAndACheckpointStoreTheFiles) {
    const std::string render = "flambeau render art/a.flame --quality 2 --checkpoint a.checkpoint -o a.png";
    output_of(render + "; " + render + "; cp outside.png art/maps/red.png");
    expect_failure(render, 1, "a.checkpoint");
    output_of("rm -r art; flambeau render a.png -o again.png; flambeau merge a.checkpoint -o merged.png");
    for (const char* const name : {"again.png", "merged.png"})
        EXPECT_EQ(read_image(folder / name, {}).bytes, read_image(folder / "a.png", {}).bytes) << name;
    EXPECT_EQ(provenance_of("again.png").genome, provenance_of("a.png").genome);
}

TEST_F(Linking, AFileThatIsNotUsedIsNotStored) {
    write_file(
        folder / "art/a.flame",
        media_flame(R"(colormap_wf="1")" + resource_attribute("colormap_wf_image_filename", "maps/red.png") +
                    resource_attribute("colormap_wf_inlined_image", plain_png(0))));
    EXPECT_THAT(to_standalone_xml(read().genome), testing::Not(HasSubstr("<flambeau_file")));
}

TEST_F(Linking, AnOutputDoesNotReplaceALinkedFile) {
    expect_failure("flambeau render art/a.flame -o art/maps/red.png", 1, "the flame's file");
    EXPECT_EQ(content_of(folder / "art/maps/red.png"), plain_png(0xff0000ff));
}

TEST_F(Linking, AFontsSubstituteIsWarnedOfAndRecorded) {
    write_file(folder / "a.flame",
               media_flame(R"(text_wf="1")" + resource_attribute("text_wf_font_name", "No Such Font")));
    EXPECT_THAT(run("flambeau render a.flame --quality 1").err,
                HasSubstr(R"(a.flame:1: text_wf: there is no font "No Such Font")"));
    EXPECT_THAT(provenance_of("a.png").settings, HasSubstr(R"(no font \"No Such Font\"; using)"));
}

}  // namespace
}  // namespace flambeau::test

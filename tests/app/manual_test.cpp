#include <regex>

#include "base/parse.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

class Manual : public CliWith<const char*> {};

// The quick commands are those in blocks marked `sh`.
TEST_P(Manual, ItsQuickCommandsWork) {
    const std::string page = content_of(source_path(GetParam()));
    std::filesystem::create_directory_symlink(source_path("flames"), folder / "flames");
    const std::regex block("```sh\n([^`]*)```");
    int blocks = 0;
    for (std::sregex_iterator found(page.begin(), page.end(), block), end; found != end; ++found, ++blocks)
        output_of("export HOME=$PWD\n" + found->str(1));
    EXPECT_GT(blocks, 0);
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         testing::Values("docs/rendering.md", "docs/long-renders.md", "docs/animation.md",
                                         "docs/breeding.md", "docs/compatibility.md", "docs/rng.md",
                                         "docs/parameters.md", "docs/sampling.md", "docs/jwildfire.md",
                                         "docs/solid.md", "docs/printing.md", "docs/curves.md",
                                         "docs/sound.md"));

TEST_F(Cli, TheManualsLinksLeadSomewhere) {
    std::vector pages{source_path("README.md")};
    for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") pages.push_back(entry);
    }
    const auto has_heading = [](const std::filesystem::path& page, const std::string& anchor) {
        std::string text = lower_case(content_of(page));
        std::erase_if(text, [](char c) { return c == '`' || c == '\'' || c == ','; });
        std::ranges::replace(text, ' ', '-');
        return text.find("#-" + anchor + '\n') != std::string::npos;
    };
    const std::regex link(R"(\]\(([^):#]*)#?([^):]*)\))");
    for (const std::filesystem::path& page : pages) {
        const std::string text = content_of(page);
        for (std::sregex_iterator found(text.begin(), text.end(), link), end; found != end; ++found) {
            const std::filesystem::path target =
                found->length(1) == 0 ? page : page.parent_path() / found->str(1);
            EXPECT_TRUE(exists(target) && (found->length(2) == 0 || has_heading(target, found->str(2))))
                << page << ": " << found->str();
        }
    }
}

TEST_F(Cli, TheManualsExamplesAreTheOnesThatAreBuilt) {
    for (const char* const example : {"tests/package/example.cpp", "tests/package/jobs.cpp"})
        EXPECT_THAT(content_of(source_path("docs/library.md")), HasSubstr(content_of(source_path(example))));
}

}  // namespace
}  // namespace flambeau::test

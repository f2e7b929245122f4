#include <regex>

#include "base/files.h"
#include "tests/app/shell.h"
#include "tests/support/flam3_oracle.h"

namespace flambeau::test {
namespace {

const std::string clean = flame_xml(
    R"(name="a b" gamma="2.5" rotate="-12.125")",
    R"(<xform weight="0.5" color="0.25" julian="1.500" julian_power="3" coefs="0.5 0 -0.25 0.5 0 1"/>
<finalxform curl="0.5" curl_c1="0.5"/>)");

std::string replaced(const std::string& pattern, const std::string& with, const std::string& text = clean) {
    return std::regex_replace(text, std::regex(pattern), with);
}

TEST(Mending, EachWayOfSavingGivesTheCleanFlame) {
    std::string shouted = clean;
    std::ranges::transform(shouted, shouted.begin(),
                           [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    std::string wide = "\xff\xfe";
    for (const char c : clean) (wide += c) += '\0';
    std::string big_endian = "\xfe\xff";
    for (const char c : clean) (big_endian += '\0') += c;
    const std::string value = R"re(="([^"]*)")re";
    const std::vector<std::string> texts{
        replaced(R"((\d)\.(\d))", "$1,$2"),
        replaced(R"("0\.5")", R"("+5E-001")"),
        replaced("A B", "a b", shouted),
        replaced("<xform", "<XForm", replaced("</flame", "</Flame")),
        replaced(value, "='$1'"),
        replaced(value, " = \"$1\""),
        replaced(value, "=\u201c$1\u201d"),
        replaced(value, "=\u201d$1\u2033"),
        replaced(value, "=\u2018$1\u2019"),
        replaced(R"re(="([^" ]*)")re", "=$1"),
        replaced("a\u00a0b", "a b", replaced(" ", "\u00a0")),
        replaced(R"(-(\d))", "\u2212$1"),
        replaced("\n", "\r\n"),
        replaced("<finalxform", "</xform><finalxform"),
        std::string("I <3 this <flame> of Jo's & it's <b>\"free\":<br>\n[code]" + clean +
                    "[/code] a<b, x=\""),
        replaced("\u00a0", "\xa0", replaced("\" ", "\"\u00a0", replaced(value, "=\x93$1\x94"))),
        "\xef\xbb\xbf" + clean,
        wide,
        big_endian};
    for (const std::string& text : texts) {
        const FlameFile file(text, "test.flame");
        ASSERT_EQ(file.size(), 1U) << text;
        EXPECT_EQ(file.read(0).genome, genome_of(clean)) << text;
        EXPECT_EQ(Flam3(to_xml(file.read(0).genome)).xforms().size(), 2U) << text;
    }
}

TEST(Mending, LeavesProseAlone) {
    for (const char* const name : {"1,5", "\u201ca\u201d b", "a\u00a0\u2013 b", "R&D"})
        EXPECT_EQ(genome_of(replaced("a b", name, replaced("2\\.5", "2,5"))).name, name);
}

TEST(Mending, AsksAboutACommaThatCouldBeASeparator) {
    EXPECT_THAT(error_of([] { genome_of(replaced("2\\.5", "2,500")); }),
                AllOf(HasSubstr("test.flame:1: gamma"), HasSubstr("separator")));
}

TEST_F(Cli, APacksOtherFlamesAreDrawnWhateverIsWrongWithOne) {
    const std::string whole = flame_xml("");
    for (const std::string& broken :
         {whole.substr(0, whole.find("coefs") + 9), whole.substr(0, whole.find("</flame>")),
          replaced("weight=\"", "weight=\"x", whole)}) {
        write_file(folder / "pack.flame", fmt::format("<flames>{0}{1}\n{0}</flames>", whole, broken));
        const Outcome outcome = run("rm -f ?.png; flambeau render pack.flame -q -o %d.png");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("pack.flame:"));
        EXPECT_EQ(run("ls ?.png").out, "0.png\n2.png\n");
    }
}

}  // namespace
}  // namespace flambeau::test
